#include "render/particle_sprites.hpp"

#include "render/sheets.hpp"

namespace kladfall {
namespace {

Sprite sprite_of(const Particle& particle) {
    const auto frame = [&](int count) { return particle.age * count / particle.lifetime; };
    switch (particle.kind) {
    case ParticleKind::dust: return sheet::particle(frame(8), 0);
    case ParticleKind::muzzle: return sheet::particle(frame(4), 1);
    case ParticleKind::flash: return sheet::particle(4 + frame(4), 1);
    case ParticleKind::spark: return sheet::particle(1, 2);
    case ParticleKind::chip: return sheet::particle(2, 2);
    case ParticleKind::splinter: return sheet::particle(3, 2);
    case ParticleKind::droplet: return sheet::particle(4, 2);
    case ParticleKind::twinkle: return sheet::particle(5, 2);
    case ParticleKind::coin: return sheet::coin(particle.age / 3 + particle.lifetime);
    case ParticleKind::key: return sheet::key;
    }
    return {};
}

} // namespace

void draw_particles(const Painter& painter, const Particles& particles, float blend) {
    for (const Particle& particle : particles.all()) {
        const float opacity = 4 * (1 - particle.progress()); // fades in its last quarter
        painter.draw_centred(sprite_of(particle), lerp(particle.previous, particle.position, blend),
                             {particle.colour.faded(opacity), particle.velocity.x < 0});
    }
}

} // namespace kladfall
