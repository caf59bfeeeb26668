#pragma once

#include "base/polygon.hpp"
#include "base/units.hpp"

namespace kladfall {

/// px. Box2D wraps every shape in a skin of 0.01 m.
inline constexpr float skin = 0.01F * tile_size;

/// The shape that Box2D collides for a convex outline: inset by the skin, so that neighbours that
/// touch do not spring apart, and always one that Box2D accepts, however thin the outline is.
[[nodiscard]] Polygon collision_hull(PolygonView convex);

} // namespace kladfall
