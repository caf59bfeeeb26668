#pragma once

#include "physics/body.hpp"

namespace kladfall {

/// One body's side of a collision. A collision of two bodies gives two.
struct Impact {
    BodyId body{};
    std::optional<BodyId> other; ///< absent for the terrain
    Vec2 point;
    Vec2 normal;      ///< into `body`
    float speed = 0;  ///< px/s, closing along the normal
    float energy = 0; ///< J, to hold against the material's threshold
    /// Its motion before a collision with something that cannot move. Children that start from
    /// it meet the obstacle in their turn, so a hard enough fall breaks them again.
    std::optional<Motion> unchecked;
};

/// ½·m·v² in joules, where m is the pair's reduced mass, or `mass` against the terrain.
[[nodiscard]] inline float impact_energy(float mass, std::optional<float> other_mass,
                                         float px_per_second) {
    const float reduced = other_mass ? mass * *other_mass / (mass + *other_mass) : mass;
    const float speed = px_per_second / tile_size;
    return reduced * speed * speed / 2;
}

} // namespace kladfall
