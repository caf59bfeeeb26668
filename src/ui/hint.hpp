#pragma once

#include "game/game.hpp"
#include "ui/page.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

/// The level's hint and the keys that it needs. It fades a few seconds into the level.
void draw_hint(const Page& page, const Game& game, const Prompts& prompts);

} // namespace kladfall
