#pragma once

#include "content/draft_shapes.hpp"
#include "tiled/document.hpp"

namespace kladfall {

// For this folder only: Tiled's objects and properties, to and from a draft's entries.

/// The property of a map that carries the level file it was made from, with its comments.
inline constexpr std::string_view source_property = "kladfall_source";

[[nodiscard]] Draft::Entry read_properties(const TiledNode& node);
/// All but the keys that `skipped` names.
[[nodiscard]] TiledNode write_properties(const Draft::Entry& entry,
                                         std::span<const std::string_view> skipped = {});

/// An object in the arena's pixels. Tiled turns it about its origin.
struct TiledShape {
    Pose pose;
    Vec2 size;
    Polygon points; ///< from the origin, for a polygon or a polyline
    double degrees = 0;
};

[[nodiscard]] TiledShape tiled_shape_of(const Draft::Entry& block, const Catalog& catalog);

/// Gives a block the keys that put it there. If it has not been moved since it was `before`, it
/// gets that one's keys, which Tiled's rounding has not touched.
void place_block(Draft::Entry& block, const TiledShape& shape, const Draft::Entry* before,
                 const Catalog& catalog);

inline constexpr std::array<std::string_view, 5> geometry_keys{"at", "size", "shape", "points",
                                                               "angle"};

} // namespace kladfall
