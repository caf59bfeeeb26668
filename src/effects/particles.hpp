#pragma once

#include "base/colour.hpp"
#include "base/random.hpp"
#include "physics/terrain.hpp"

namespace kladfall {

enum class ParticleKind : std::uint8_t {
    dust,
    muzzle,
    flash,
    spark,
    chip,
    splinter,
    droplet,
    twinkle,
    coin,
    key,
    glint,
    leaf,
    flame,
    fireball
};

/// Drawn, and nothing more.
struct Particle {
    ParticleKind kind = ParticleKind::dust;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity; ///< px a tick
    Colour colour;
    int age = 0;
    int lifetime = 1; ///< ticks

    /// From 0 at birth toward 1.
    [[nodiscard]] float progress() const {
        return static_cast<float>(age) / static_cast<float>(lifetime);
    }
};

/// A handful of particles of one kind, thrown from one place.
struct Spray {
    ParticleKind kind = ParticleKind::dust;
    int count = 1;
    Vec2 position;
    Vec2 velocity;    ///< px a tick, shared by all
    float spread = 0; ///< px a tick, in any direction
    Colour colour;
    float radius = 0; ///< px
};

class Particles {
public:
    static constexpr std::size_t capacity = 1500;

    explicit Particles(std::uint64_t seed) : random_(seed) { particles_.reserve(capacity); }

    /// When the pool is full, new particles are left out. Its last part is kept for fireballs.
    void add(const Spray& spray);
    void step(const Terrain& terrain);

    [[nodiscard]] const std::vector<Particle>& all() const { return particles_; }

private:
    Random random_;
    std::vector<Particle> particles_;
};

} // namespace kladfall
