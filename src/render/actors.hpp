#pragma once

#include "effects/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// Runners, guards and bullets.
void draw_actors(const Painter& painter, const Game& game, float blend);

void draw_gbot(const Painter& painter, const Game& game, float blend);

} // namespace kladfall
