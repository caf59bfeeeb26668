#include "app/commands.hpp"
#include "app/main_loop.hpp"
#include "app/state_json.hpp"
#include "run/playback.hpp"
#include "screens/shell.hpp"
#include "script/expectation.hpp"
#include <fmt/format.h>

namespace kladfall {

ExitStatus replay_command(Installation& installation, const ReplayOptions& options) {
    Parsed<Replay> replay = load_replay(options.file, installation.catalog);
    print(replay.diagnostics);
    if (!replay.value) {
        return ExitStatus::failure;
    }
    if (!options.verify) {
        return run_in_window(installation, {.json = options.json},
                             [&](Shell& shell) { shell.router().watch_replay(*replay.value); });
    }
    Playback playback(std::move(*replay.value), {.size = limits_for(default_detail)});
    while (playback.step() && !playback.first_difference()) {
    }
    const Game& game = playback.attempt()->game;
    const std::optional<Tick> difference = playback.first_difference();
    if (options.json) {
        fmt::print("{}\n", verdict_json(game, difference));
    } else if (!difference) {
        fmt::print("verified: {} at tick {}, hash {}\n", outcome_name(game.world.outcome),
                   game.world.tick, hash_text(game.world));
    }
    if (difference) {
        print(std::array{Diagnostic{options.file.string(),
                                    {},
                                    fmt::format("the replay differs from its record at tick {}; it "
                                                "was edited, or made by another build",
                                                *difference)}});
    }
    return difference ? ExitStatus::failure : ExitStatus::success;
}

} // namespace kladfall
