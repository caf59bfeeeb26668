#pragma once

#include "base/polygon.hpp"
#include "base/units.hpp"

#include <cstdint>

namespace kladfall {

/// px. Box2D wraps every shape in a skin of 0.01 m.
inline constexpr float skin = 0.01F * tile_size;

/// How thin a hull may be. Box2D 2.4.1 welds corners that are 0.08 px apart, and 2.4.2 those at
/// 0.64.
enum class Hulls : std::uint8_t { thin, thick };

/// The shapes that Box2D collides for an outline: convex, inset by the skin, so that neighbours
/// that touch do not spring apart, and always ones that Box2D accepts, however thin the outline is.
[[nodiscard]] std::vector<Polygon> collision_hulls(PolygonView outline, Hulls kind);

} // namespace kladfall
