#pragma once

#include "game/scenario.hpp"
#include "script/script.hpp"
#include <functional>
#include <vector>

namespace kladfall {

/// What came of playing a script.
struct RouteTrace {
    bool wins = false;
    Tick ticks = 0;
    std::optional<Diagnostic> failure;
    std::vector<Vec2> path;                    ///< the first runner's middle, every few pixels
    std::vector<std::pair<Vec2, Vec2>> shots;  ///< from where, and which way
    std::vector<std::pair<Vec2, Vec2>> pushes; ///< likewise
    std::vector<Vec2> flight;                  ///< the first GBot's middle, every few pixels
    std::vector<Vec2> cuts;                    ///< where a GBot touched each block that it ground
};

/// Asked on every tick of a long job, which is dropped once it gives true. The solver knows no
/// clock.
using MustStop = std::function<bool()>;

[[nodiscard]] inline bool never_stop() {
    return false;
}

/// Without effects, and for an hour of play at most.
[[nodiscard]] RouteTrace trace_route(Scenario scenario, Script script,
                                     const MustStop& must_stop = never_stop);

/// The script that is stored beside a level.
[[nodiscard]] inline std::filesystem::path solution_of(std::filesystem::path level) {
    return level.replace_extension(".inputs");
}

} // namespace kladfall
