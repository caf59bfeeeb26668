#pragma once

#include "effects/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// All the tiles in view but walls, water, plates and shutters.
void draw_tiles(const Painter& painter, const Game& game);

/// Water is drawn last, over what is in it.
void draw_water(const Painter& painter, const Game& game);

} // namespace kladfall
