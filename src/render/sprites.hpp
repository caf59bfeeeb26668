#pragma once

#include "game/game.hpp"
#include "render/brush.hpp"

namespace kladfall {

// The layers of a frame that are drawn as sprites. `Scene` gives their order.

/// All the tiles in view but walls, water, plates and shutters.
void draw_tiles(const Brush& brush, const Game& game);

void draw_water(const Brush& brush, const Game& game, float opacity);

/// Plates and shutters, with an emblem that tells which belong together.
void draw_circuits(const Brush& brush, const Game& game);

void draw_signposts(const Brush& brush, const Level& level);

/// What lies behind the blocks: sliders' rails, and the halves of ropes that have parted.
void draw_rails_and_strands(const Brush& brush, const Game& game, float blend);
void draw_joints(const Brush& brush, const Game& game, float blend);
/// Finds, and the gems that mark precious blocks.
void draw_treasures(const Brush& brush, const Game& game, float blend);

/// Runners and guards.
void draw_actors(const Brush& brush, const Game& game, float blend);
/// The runner of an earlier run.
void draw_ghost(const Brush& brush, const Game& game, const Walker& ghost, float blend);
void draw_gbots(const Brush& brush, const Game& game, float blend);

void draw_particles(const Brush& brush, const Particles& particles, float blend,
                    const EffectSettings& settings);

} // namespace kladfall
