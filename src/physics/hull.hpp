#pragma once

#include "base/polygon.hpp"
#include "base/units.hpp"

namespace kladfall {

/// px. Box2D wraps every shape in a skin of 0.01 m.
inline constexpr float skin = 0.01F * tile_size;

/// The shapes that Box2D collides for an outline: convex, inset by the skin, so that neighbours
/// that touch do not spring apart, and always ones that Box2D accepts, however thin the outline is.
[[nodiscard]] std::vector<Polygon> collision_hulls(PolygonView outline);

} // namespace kladfall
