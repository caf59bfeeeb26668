#pragma once

#include "game/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// Plates and shutters, with an emblem that tells which belong together.
void draw_circuits(const Painter& painter, const Game& game);

} // namespace kladfall
