#pragma once

#include "game/game.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// The bar along the top, and pointers to GBot and the runners when they are out of view.
void draw_hud(const Page& page, const Game& game, const Viewport& viewport);

/// Minutes and seconds.
[[nodiscard]] std::string clock_text(Tick ticks);
/// With hundredths.
[[nodiscard]] std::string stopwatch_text(Tick ticks);

} // namespace kladfall
