#pragma once

#include "base/rect.hpp"

#include <span>
#include <utility>
#include <vector>

namespace kladfall {

/// Corners in order, clockwise on the screen, which makes the area positive.
using Polygon = std::vector<Vec2>;
using PolygonView = std::span<const Vec2>;

[[nodiscard]] Polygon to_polygon(Rect rect);
[[nodiscard]] float area(PolygonView polygon);
[[nodiscard]] Vec2 centroid(PolygonView polygon);
/// px⁴, about the origin: the moment of inertia at a mass of 1 for each px².
[[nodiscard]] float second_moment(PolygonView polygon);
[[nodiscard]] Rect bounds(PolygonView polygon);
/// The distance from the origin to the farthest corner.
[[nodiscard]] float reach(PolygonView polygon);
[[nodiscard]] bool contains(PolygonView polygon, Vec2 point);
[[nodiscard]] Vec2 nearest_on_outline(PolygonView polygon, Vec2 point);
[[nodiscard]] float distance_to_outline(PolygonView polygon, Vec2 point);
[[nodiscard]] Polygon transformed(PolygonView polygon, Pose pose);
/// The same, into memory that is already there.
void transform_into(Polygon& result, PolygonView polygon, Pose pose);

/// The unit direction, of those of its edges, in which it is longest.
[[nodiscard]] Vec2 long_axis(PolygonView polygon);
/// From its least to its greatest distance along `axis`.
[[nodiscard]] std::pair<float, float> span_along(PolygonView polygon, Vec2 axis);

/// The corner that follows corner `i`.
inline Vec2 next_corner(PolygonView polygon, std::size_t i) {
    return polygon[i + 1 == polygon.size() ? 0 : i + 1];
}

/// The unit normal of the edge that starts at corner `i`.
inline Vec2 outward_normal(PolygonView polygon, std::size_t i) {
    return normalised(perpendicular(polygon[i] - next_corner(polygon, i)));
}

/// The part of a polygon behind the line through `point`, where `normal` points ahead. Empty if
/// there is none. Where a concave one falls in two, they stay joined by a bridge of no width.
[[nodiscard]] Polygon clipped(PolygonView polygon, Vec2 point, Vec2 normal);
/// The part of a polygon in a convex window, likewise.
[[nodiscard]] Polygon intersection(PolygonView polygon, PolygonView window);

} // namespace kladfall
