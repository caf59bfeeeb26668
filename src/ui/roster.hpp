#pragma once

#include "game/game.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

struct RosterEntry {
    std::size_t seat = 0;
    std::string name;
    int ping = 0; ///< ms; 0 for the host
};

/// Each player's name over their runner, and a list with lives and pings under `heading`.
void draw_roster(const Page& page, const Game& game, const Viewport& view, float blend,
                 std::span<const RosterEntry> players, const std::string& heading);

} // namespace kladfall
