#pragma once

#include "game/game.hpp"
#include "script/recording.hpp"
#include "script/script.hpp"
#include <array>
#include <functional>
#include <memory>
#include <string_view>

namespace kladfall {

enum class BenchScene : std::uint8_t {
    pour,
    grind,
    blast,
    draw,
    play,
    rewind,
    topple,
    collapse,
    colossus,
    lumps,
    guards,
    resting,
    budget
};
inline constexpr std::array<std::string_view, 13> bench_scene_names{
    "pour",     "grind",    "blast", "draw",   "play",    "rewind", "topple",
    "collapse", "colossus", "lumps", "guards", "resting", "budget"};

/// A scene that is set up to be measured or watched: a real game, and what is done to it.
struct BenchRun {
    /// One tick. False, with nothing done, once the scene is over.
    bool step() const { // NOLINT(*-nodiscard)
        const std::optional<Inputs> inputs = direct(*game);
        if (inputs) {
            game->step(*inputs);
            if (recording) {
                recording->add(*inputs, game->world);
            }
        }
        return inputs.has_value();
    }

    std::unique_ptr<Game> game;
    std::function<std::optional<Inputs>(Game&)> direct;
    std::unique_ptr<Recording> recording; ///< as a window keeps one
};

/// What the scenes are made from. docs/performance.md describes each.
struct Scenes {
    const Catalog& catalog;
    Level level;              ///< for `play`, `rewind`, `collapse` and `colossus`
    Script script;            ///< for the last two
    Tick falling_ticks = 440; ///< likewise

    /// `pieces` are poured, or lie settled at the start. They matter to `pour`, `blast` and `draw`.
    [[nodiscard]] BenchRun stage(BenchScene scene, int pieces, std::uint64_t seed = 0) const;
    /// The arena of `draw`, with no rubble.
    [[nodiscard]] BenchRun empty_pit(int pieces) const;
    /// The arena of `collapse` or `colossus`, left alone.
    [[nodiscard]] BenchRun standing() const;
    /// The arena of `guards`, with a way to the runner.
    [[nodiscard]] BenchRun guards_with_a_way() const;
};

} // namespace kladfall
