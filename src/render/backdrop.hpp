#pragma once

#include "content/level.hpp"
#include "game/game.hpp"
#include "render/brush.hpp"

namespace kladfall {

/// All that never changes: the back wall and its ornaments, the walls, and the rock around them.
/// Its windows are left clear. In high contrast the back wall is plain and dark, and has none.
void paint_backdrop(const Brush& brush, const Game& game, bool high_contrast);

/// What lies behind the windows: the layers of the backdrop entities, each at its own pace.
/// An arena that does not scroll moves them by `focus`, the camera's.
void draw_parallax(const Brush& brush, const Game& game, Vec2 focus);

/// The level's torches, or if it has none, some where there is room.
void draw_torches(const Brush& brush, const Game& game, Tick clock);

/// A round light that adds to what has been drawn.
void draw_glow(const Brush& brush, Vec2 centre, float radius, Colour colour);

} // namespace kladfall
