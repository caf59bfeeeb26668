#pragma once

#include "app/commands.hpp"
#include "effects/game.hpp"
#include "render/camera.hpp"
#include "script/recording.hpp"
#include "script/script_player.hpp"

namespace kladfall {

/// One go at a level, with or without a window: the game, its script and its recording.
struct Attempt {
    Attempt(Level level, const Catalog& catalog, std::uint64_t run_seed, EffectSettings settings,
            Script script);

    /// Reads the level and the script that `options` name. Gives the faults of both.
    static Parsed<std::unique_ptr<Attempt>> load(const RunOptions& options, const Catalog& catalog,
                                                 std::uint64_t seed, EffectSettings settings);

    void step(const Inputs& inputs);

    /// Prints the script's failure, and writes what `--json` and `--record` ask for.
    [[nodiscard]] ExitStatus conclude(const RunOptions& options) const;

    std::uint64_t seed;
    Game game;
    Camera camera;
    ScriptPlayer player;
    Recording recording;
};

} // namespace kladfall
