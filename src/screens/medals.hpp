#pragma once

#include "game/game.hpp"
#include "profile/profile.hpp"
#include "run/library.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// Those that have been won in these levels, and those that there are.
[[nodiscard]] std::pair<int, int> medal_count(std::span<const ListedLevel> levels,
                                              const Profile& profile);

/// Small, side by side, ending at `right`. A level with no par has no third.
void draw_medal_row(const Page& page, Vec2 right, Medals medals, bool has_par, float opacity = 1);

/// The three that a run can earn, large, each with how it went.
void draw_results(const Page& page, Rect box, const Game& game, Medals earned);

} // namespace kladfall
