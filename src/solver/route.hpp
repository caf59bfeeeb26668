#pragma once

#include "game/scenario.hpp"
#include "script/script.hpp"
#include <vector>

namespace kladfall {

/// What came of playing a script.
struct RouteTrace {
    bool wins = false;
    Tick ticks = 0;
    std::optional<Diagnostic> failure;
    std::vector<Vec2> path;                   ///< the first runner's middle, every few pixels
    std::vector<std::pair<Vec2, Vec2>> shots; ///< from where, and which way
};

/// Without effects, and for an hour of play at most.
[[nodiscard]] RouteTrace trace_route(Scenario scenario, Script script);

/// The script that is stored beside a level.
[[nodiscard]] inline std::filesystem::path solution_of(std::filesystem::path level) {
    return level.replace_extension(".inputs");
}

} // namespace kladfall
