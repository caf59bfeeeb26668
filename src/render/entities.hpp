#pragma once

#include "effects/game.hpp"
#include "render/painter.hpp"

namespace kladfall {

/// The sprites of all entities but walkers and backdrops, by layer, with their lines of fire.
void draw_entities(const Painter& painter, const Game& game, float blend);
/// Above the entities whose health is marked visible.
void draw_health_bars(const Painter& painter, const Game& game, float blend);

void draw_gauge(const Painter& painter, Rect gauge, float share, Colour colour);

} // namespace kladfall
