#pragma once

#include "base/sweep.hpp"
#include "physics/piece.hpp"
#include <map>

namespace kladfall {

/// Never reused within one world, so an id that outlives its body finds nothing.
enum class BodyId : std::uint32_t {};

enum class Mobility : std::uint8_t {
    free,    ///< moved by gravity and contacts
    fixed,   ///< never moves
    steered, ///< goes where it is sent, whatever is in the way
};

/// Never reused within one world. When a structure falls apart, one part keeps its id.
enum class StructureId : std::uint32_t {};

/// A body's place in a structure.
struct Membership {
    StructureId structure{};
    Pose seat;                      ///< in the structure's frame
    std::vector<BodyId> neighbours; ///< the members that it shares an edge with
    Anchoring anchoring = Anchoring::none;
    bool enclosed = false; ///< by its neighbours on every side, so that nothing can touch it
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

    std::optional<Membership> member;

    [[nodiscard]] std::optional<StructureId> structure() const {
        return member ? std::optional(member->structure) : std::nullopt;
    }
    [[nodiscard]] std::span<const BodyId> neighbours() const {
        return member ? std::span(member->neighbours) : std::span<const BodyId>();
    }
    /// True for itself, and for the other members of its structure.
    [[nodiscard]] bool moves_with(const Body& other) const {
        return id == other.id || (member && structure() == other.structure());
    }
    /// Brings the shapes in the arena in line with the pose.
    void place_shapes() {
        transform_into(world_outline, fragment.outline, motion.pose);
        world_parts.resize(parts.size());
        for (std::size_t i = 0; i < parts.size(); ++i) {
            transform_into(world_parts[i], parts[i], motion.pose);
        }
    }
    /// Convex polygons in the arena that together make it up.
    [[nodiscard]] std::span<const Polygon> convex_shapes() const {
        return parts.empty() ? std::span(&world_outline, 1) : std::span(world_parts);
    }
};

/// In the order in which they were added.
using Bodies = std::map<BodyId, Body>;

/// A point that is fixed to a block, or to the back wall.
struct Attachment {
    std::optional<BodyId> body;
    Vec2 point; ///< in the block's frame, or else in the arena

    static Attachment on(const Body* block, Vec2 place) {
        return block != nullptr ? Attachment{block->id, block->motion.pose.to_local(place)}
                                : Attachment{std::nullopt, place};
    }
};

/// px by which a point may lie outside a block and still be fixed to it.
inline constexpr float attaching_slack = 1.5F;

/// Passes a point of a block that has split on to the child that holds it. The children that bear
/// have the ids from `first_child` on. If the point is in none of those, it gives nothing.
[[nodiscard]] std::optional<Attachment>
hand_down(Vec2 point, const Fragment& parent, std::span<const Piece> children, BodyId first_child);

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
