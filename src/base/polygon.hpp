#pragma once

#include "base/rect.hpp"

#include <span>
#include <vector>

namespace kladfall {

/// Corners in order, clockwise on the screen, which makes the area positive.
using Polygon = std::vector<Vec2>;
using PolygonView = std::span<const Vec2>;

[[nodiscard]] Polygon to_polygon(Rect rect);
[[nodiscard]] float area(PolygonView polygon);
[[nodiscard]] Vec2 centroid(PolygonView polygon);
[[nodiscard]] Rect bounds(PolygonView polygon);
/// The distance from the origin to the farthest corner.
[[nodiscard]] float reach(PolygonView polygon);
[[nodiscard]] bool contains(PolygonView polygon, Vec2 point);
[[nodiscard]] float distance_to_outline(PolygonView polygon, Vec2 point);
[[nodiscard]] Polygon transformed(PolygonView polygon, Pose pose);

/// The corner that follows corner `i`.
inline Vec2 next_corner(PolygonView polygon, std::size_t i) {
    return polygon[i + 1 == polygon.size() ? 0 : i + 1];
}

/// The unit normal of the edge that starts at corner `i`.
inline Vec2 outward_normal(PolygonView polygon, std::size_t i) {
    return normalised(perpendicular(polygon[i] - next_corner(polygon, i)));
}

/// The part of a convex polygon behind the line through `point`, where `normal` points ahead.
/// Empty if there is none.
[[nodiscard]] Polygon clipped(PolygonView convex, Vec2 point, Vec2 normal);

/// What two convex polygons share. Empty if they share nothing.
[[nodiscard]] Polygon intersection(PolygonView convex, PolygonView window);

} // namespace kladfall
