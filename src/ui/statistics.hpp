#pragma once

#include "effects/frame_meter.hpp"
#include "game/game.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// What F3 shows.
void draw_statistics(const Page& page, const Game& game, const FrameMeter& meter);

} // namespace kladfall
