#include "effects/particles.hpp"

namespace kladfall {
namespace {

struct Behaviour {
    Range<int> lifetime; ///< ticks
    float gravity = 0;   ///< px a tick²
    float drag = 0;      ///< share of the speed lost in a tick
    bool bounces = false;
};

Behaviour behaviour_of(ParticleKind kind) {
    switch (kind) {
    case ParticleKind::dust: return {{20, 38}, -0.006F, 0.08F};
    case ParticleKind::muzzle: return {{5, 5}};
    case ParticleKind::flash: return {{8, 8}};
    case ParticleKind::spark: return {{10, 22}, 0.12F, 0.03F, true};
    case ParticleKind::chip:
    case ParticleKind::splinter: return {{30, 60}, 0.2F, 0.01F, true};
    case ParticleKind::droplet: return {{22, 34}, 0.2F};
    case ParticleKind::twinkle: return {{20, 45}, -0.015F, 0.06F};
    case ParticleKind::coin: return {{32, 46}, 0.16F, 0, true};
    case ParticleKind::key: return {{80, 80}, 0, 0.06F};
    case ParticleKind::glint: return {{20, 45}, 0.16F, 0.02F, true};
    case ParticleKind::leaf: return {{50, 90}, 0.035F, 0.07F, true};
    case ParticleKind::flame: return {{20, 44}, 0.08F, 0.05F, true};
    case ParticleKind::fireball: return {{26, 42}, -0.01F, 0.1F};
    }
    return {};
}

} // namespace

void Particles::add(const Spray& spray) {
    const auto in_disc = [&](float radius) {
        const float distance = radius * std::sqrt(random_.between(0, 1));
        return rotated({distance, 0}, random_.between(0, 2 * pi));
    };
    const std::size_t room = spray.kind == ParticleKind::fireball ? capacity : capacity - 100;
    for (int i = 0; i < spray.count && particles_.size() < room; ++i) {
        const Vec2 position = spray.position + in_disc(spray.radius);
        particles_.push_back({spray.kind, position, position,
                              spray.velocity + in_disc(spray.spread), spray.colour, 0,
                              random_.within(behaviour_of(spray.kind).lifetime)});
    }
}

void Particles::step(const Terrain& terrain) {
    const auto solid = [&](Vec2 p) { return ground_at(terrain, cell_at(p)) == Ground::solid; };
    for (Particle& p : particles_) {
        const Behaviour behaviour = behaviour_of(p.kind);
        ++p.age;
        p.velocity = p.velocity * (1 - behaviour.drag) + Vec2{0, behaviour.gravity};
        if (behaviour.bounces && !solid(p.position)) {
            if (solid(p.position + Vec2{p.velocity.x, 0})) {
                p.velocity.x *= -0.4F;
            }
            if (solid(p.position + p.velocity)) {
                p.velocity = {p.velocity.x * 0.6F, p.velocity.y * -0.35F};
            }
        }
        p.previous = p.position;
        p.position += p.velocity;
    }
    std::erase_if(particles_, [](const Particle& p) { return p.age >= p.lifetime; });
}

} // namespace kladfall
