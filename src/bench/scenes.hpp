#pragma once

#include "game/game.hpp"
#include <array>
#include <functional>
#include <memory>
#include <string_view>

namespace kladfall {

enum class BenchScene : std::uint8_t { pour, grind, blast, draw, play, rewind, topple };
inline constexpr std::array<std::string_view, 7> bench_scene_names{
    "pour", "grind", "blast", "draw", "play", "rewind", "topple"};

/// A scene that is set up to be measured or watched: a real game, and what is done to it.
struct BenchRun {
    /// One tick. False, with nothing done, once the scene is over.
    bool step() const { // NOLINT(*-nodiscard)
        const std::optional<Inputs> inputs = direct(*game);
        if (inputs) {
            game->step(*inputs);
        }
        return inputs.has_value();
    }

    std::unique_ptr<Game> game;
    std::function<std::optional<Inputs>(Game&)> direct;
};

/// What the scenes are made from. docs/performance.md describes each.
struct Scenes {
    const Catalog& catalog;
    Level busy_level;

    /// `pieces` are poured, or lie settled at the start. They matter to `pour`, `blast` and `draw`.
    [[nodiscard]] BenchRun stage(BenchScene scene, int pieces, std::uint64_t seed = 0) const;
    /// The arena of `draw`, with no rubble.
    [[nodiscard]] BenchRun empty_pit(int pieces) const;
};

} // namespace kladfall
