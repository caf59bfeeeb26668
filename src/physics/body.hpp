#pragma once

#include "base/sweep.hpp"
#include "physics/piece.hpp"

namespace kladfall {

/// Never reused within one world, so an id that outlives its body finds nothing.
enum class BodyId : std::uint32_t {};

enum class Mobility : std::uint8_t {
    free,    ///< moved by gravity and contacts
    fixed,   ///< never moves
    steered, ///< goes where it is sent, whatever is in the way
};

/// A piece in a physics world, as the last step left it.
struct Body : Piece {
    BodyId id{};
    Mobility mobility = Mobility::free;
    Pose previous; ///< before the last step
    Polygon world_outline;
    std::vector<Polygon> parts; ///< convex, of a concave outline; else none
    std::vector<Polygon> world_parts;
    Tick born = 0; ///< the world's step count when it was added
    bool awake = true;
    bool upright = false; ///< its rotation is locked

    /// Convex polygons in the arena that together make it up.
    [[nodiscard]] std::span<const Polygon> convex_shapes() const {
        return parts.empty() ? std::span(&world_outline, 1) : std::span(world_parts);
    }
};

/// As for a convex polygon, but a body may be concave.
[[nodiscard]] inline std::optional<SweepHit> sweep(Rect box, Vec2 move, const Body& body,
                                                   float slack) {
    std::optional<SweepHit> earliest;
    for (const Polygon& shape : body.convex_shapes()) {
        const std::optional<SweepHit> hit = sweep(box, move, shape, slack);
        if (hit && (!earliest || hit->fraction < earliest->fraction || hit->normal == Vec2{})) {
            earliest = hit;
        }
    }
    return earliest;
}

[[nodiscard]] inline bool overlaps(Rect box, const Body& body, float slack) {
    return sweep(box, {}, body, slack).has_value();
}

} // namespace kladfall
