#pragma once

#include "game/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// Runners and guards.
void draw_actors(const Painter& painter, const Game& game, float blend);
/// The runner of an earlier run.
void draw_ghost(const Painter& painter, const Game& game, const Walker& ghost, float blend);
void draw_gbots(const Painter& painter, const Game& game, float blend);

} // namespace kladfall
