#pragma once

#include "effects/frame_meter.hpp"
#include "effects/game.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// The bar along the top, and a pointer to GBot when it is out of view.
void draw_hud(const Page& page, const Game& game, const Viewport& viewport);

/// The level's hint and the keys that it needs. It fades a few seconds into the level.
void draw_hint(const Page& page, const Game& game, const Viewport& viewport);

/// What F3 shows.
void draw_statistics(const Page& page, const Game& game, const FrameMeter& meter);

/// Minutes and seconds.
[[nodiscard]] std::string clock_text(Tick ticks);

} // namespace kladfall
