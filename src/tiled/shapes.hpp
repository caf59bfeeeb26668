#pragma once

#include "content/draft_shapes.hpp"

namespace kladfall {

// For this folder only: the geometry of Tiled's objects, to and from a block's keys.

/// px. Tiled saves coordinates with six digits, so they come back slightly changed.
inline constexpr float rounding_slack = 0.08F;

[[nodiscard]] inline bool coincide(Vec2 a, Vec2 b) {
    return length(a - b) < rounding_slack;
}

/// An object in the arena's pixels. Tiled turns it about its origin.
struct TiledShape {
    Pose pose;
    Vec2 size;
    Polygon points; ///< from the origin, for a polygon or a polyline
    double degrees = 0;
};

/// Nothing unless the block's material is a prop.
[[nodiscard]] const std::optional<Prop>& prop_of(const Draft::Entry& block, const Catalog& catalog);

[[nodiscard]] TiledShape tiled_shape_of(const Draft::Entry& block, const Catalog& catalog);

/// Gives a block the keys that put it there. If it has not been moved since it was `before`, it
/// gets that one's keys, which Tiled's rounding has not touched.
void place_block(Draft::Entry& block, const TiledShape& shape, const Draft::Entry* before,
                 const Catalog& catalog);

inline constexpr std::array<std::string_view, 5> geometry_keys{"at", "size", "shape", "points",
                                                               "angle"};

} // namespace kladfall
