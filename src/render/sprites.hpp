#pragma once

#include "game/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

// The layers of a frame that are drawn as sprites. `Scene` gives their order.

/// All the tiles in view but walls, water, plates and shutters.
void draw_tiles(const Painter& painter, const Game& game);

void draw_water(const Painter& painter, const Game& game, float opacity);

/// Plates and shutters, with an emblem that tells which belong together.
void draw_circuits(const Painter& painter, const Game& game);

/// Runners and guards.
void draw_actors(const Painter& painter, const Game& game, float blend);
/// The runner of an earlier run.
void draw_ghost(const Painter& painter, const Game& game, const Walker& ghost, float blend);
void draw_gbots(const Painter& painter, const Game& game, float blend);

void draw_particles(const Painter& painter, const Particles& particles, float blend, bool flashes);

} // namespace kladfall
