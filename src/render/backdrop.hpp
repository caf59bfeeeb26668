#pragma once

#include "content/level.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// The back wall and its ornaments, and the rock around the arena.
void draw_backdrop(const Painter& painter, const Level& level);

/// The level's torches, or if it has none, some where there is room.
void draw_torches(const Painter& painter, const Level& level, Tick clock);

/// A round light that adds to what has been drawn.
void draw_glow(const Painter& painter, Vec2 centre, float radius, Colour colour);

} // namespace kladfall
