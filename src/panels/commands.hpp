#pragma once

#include "game/game.hpp"

#include <deque>

namespace kladfall {

/// What the console and the panels work on.
struct DebugContext {
    Game& game;
    EffectSettings& settings;  ///< which outlast the game
    std::deque<Order>& orders; ///< for the next ticks: the world changes only through its inputs
    Vec2 pointer;              ///< in the arena
};

struct Reply {
    std::string text;
    bool failed = false;
};

/// Carries out one line of the console. docs/panels.md lists the commands.
[[nodiscard]] Reply run_console_command(std::string_view line, const DebugContext& context);
[[nodiscard]] std::vector<std::string_view> console_command_names();

} // namespace kladfall
