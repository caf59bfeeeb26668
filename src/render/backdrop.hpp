#pragma once

#include "content/level.hpp"
#include "render/brush.hpp"

namespace kladfall {

/// All that never changes: the back wall and its ornaments, the walls, and the rock around them.
void paint_backdrop(const Brush& brush, const Level& level);

/// The level's torches, or if it has none, some where there is room.
void draw_torches(const Painter& painter, const Level& level, Tick clock);

/// A round light that adds to what has been drawn.
void draw_glow(const Painter& painter, Vec2 centre, float radius, Colour colour);

} // namespace kladfall
