#include "render/sprites.hpp"

#include "render/backdrop.hpp"
#include "render/sheets.hpp"
#include <algorithm>
#include <array>

namespace kladfall {
namespace {

/// Its lifetime is a random number that it keeps, so the same ones are left out in each frame.
bool is_thinned_out(const Particle& particle, float haze) {
    using enum ParticleKind;
    constexpr std::array by_the_dozen{dust, spark, chip, splinter, glint, leaf, flame};
    const bool hazy = std::ranges::count(by_the_dozen, particle.kind) > 0;
    return hazy && static_cast<float>(particle.lifetime % 8) >= 8 * haze;
}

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
    case ParticleKind::leaf: return sheet::particle(0, 3);
    case ParticleKind::glint: return sheet::particle(1, 3);
    case ParticleKind::flame: return sheet::particle(4 + frame(4), 3);
    case ParticleKind::fireball: return sheet::fireball(frame(10));
    }
    return {};
}

} // namespace

void draw_particles(const Brush& brush, const Particles& particles, float blend,
                    const EffectSettings& settings) {
    const bool flashes = settings.flashes;
    for (const Particle& particle : particles.all()) {
        if (is_thinned_out(particle, settings.haze)) {
            continue;
        }
        // A fireball's first two frames are its flash.
        const bool flash = particle.kind == ParticleKind::flash ||
                           particle.kind == ParticleKind::muzzle ||
                           (particle.kind == ParticleKind::fireball && particle.progress() < 0.2F);
        if (flash && !flashes) {
            continue;
        }
        if (flashes && settings.haze > 0.5F && particle.kind == ParticleKind::fireball &&
            particle.velocity.x == 0) { // the middle one
            draw_glow(brush, particle.position, 192,
                      Colour{255, 170, 70}.faded(0.9F - 1.6F * particle.progress()));
        }
        const float opacity = 4 * (1 - particle.progress()); // fades in its last quarter
        brush.draw_trimmed(sprite_of(particle), lerp(particle.previous, particle.position, blend),
                           {particle.colour.faded(opacity), particle.velocity.x < 0});
    }
}

} // namespace kladfall
