#pragma once

#include "game/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// All the tiles in view but walls, water, plates and shutters.
void draw_tiles(const Painter& painter, const Game& game);

void draw_water(const Painter& painter, const Game& game, float opacity);

} // namespace kladfall
