#pragma once

// The place that a level lies in, which is seen above its horizon.

#include "game/game.hpp"
#include "render/brush.hpp"

namespace kladfall {

/// The picture stands on the horizon, in the middle of the map. It is mirrored to both sides, and
/// its top row goes on upward.
void paint_vista(const Brush& brush, const Game& game);

/// Fliers and motes, which pass behind the walls.
void draw_vista_life(const Brush& brush, const Game& game, Tick clock);

} // namespace kladfall
