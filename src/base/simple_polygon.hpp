#pragma once

#include "base/polygon.hpp"

namespace kladfall {

/// Without repeated corners or corners in the middle of an edge, and clockwise.
[[nodiscard]] Polygon tidied(PolygonView corners);
/// True if any two edges meet other than at the corner that they share.
[[nodiscard]] bool crosses_itself(PolygonView polygon);
[[nodiscard]] bool is_convex(PolygonView polygon);

/// The polygon if it is convex, else the rectangle round it.
[[nodiscard]] Polygon convex_cover(Polygon polygon);

/// Convex polygons of at most `most_corners` corners that tile a tidy, simple polygon.
[[nodiscard]] std::vector<Polygon> convex_parts(PolygonView polygon, std::size_t most_corners);

} // namespace kladfall
