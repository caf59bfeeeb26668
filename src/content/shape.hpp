#pragma once

#include "base/polygon.hpp"
#include "content/material.hpp"

namespace kladfall {

/// The shapes that have a name.
enum class Shape : std::uint8_t { square, plank, pillar, wedge, ball, corner, arch, star };
inline constexpr std::array<std::string_view, 8> shape_names{"square", "plank",  "pillar", "wedge",
                                                             "ball",   "corner", "arch",   "star"};

/// It fills a rectangle of this size, whose top left is the origin.
[[nodiscard]] Polygon outline_of(Shape shape, Vec2 size);
/// The rectangle that a shape fills when it is given one number for its size.
[[nodiscard]] Vec2 extent_of(Shape shape, float size);
[[nodiscard]] Polygon outline_of(const Prop& prop);

} // namespace kladfall
