#pragma once

#include "game/game.hpp"
#include "render/brush.hpp"

namespace kladfall {

/// Scenery lies behind the blocks, and all else in front of them.
enum class Depth : std::uint8_t { scenery, action };

/// The sprites of all entities but walkers and backdrops, by layer, with their lines of fire.
void draw_entities(const Brush& brush, const Game& game, float blend, Depth depth);
/// Above the entities whose health is marked visible.
void draw_health_bars(const Brush& brush, const Game& game, float blend);

void draw_gauge(const Brush& brush, Rect gauge, float share, Colour colour);

} // namespace kladfall
