#include "app/commands.hpp"
#include "content/level_reader.hpp"
#include "effects/game.hpp"
#include "script/random_player.hpp"

#include <fmt/core.h>

#include <chrono>

namespace kladfall {

ExitStatus bench_command(const Installation& installation, const BenchOptions& options) {
    constexpr int runs = 20;
    constexpr Tick longest_run = 60 * Tick{ticks_per_second};
    const Parsed<Level> level =
        load_level(installation.assets / "bench/play.toml", installation.catalog);
    print(level.diagnostics);
    if (!level.value) {
        return ExitStatus::failure;
    }

    Tick ticks = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int seed = 0; seed < runs; ++seed) {
        Game game(*level.value, installation.catalog, seed);
        RandomPlayer player(seed);
        while (game.world.outcome == Outcome::playing && game.world.tick < longest_run) {
            game.step(player.next());
        }
        ticks += game.world.tick;
    }
    const std::chrono::duration<float> spent = std::chrono::steady_clock::now() - start;
    const float ratio = to_seconds(ticks) / spent.count();
    if (options.json) {
        fmt::print("{{\"scene\":\"play\",\"ticks\":{},\"times_real_time\":{:.0f}}}\n", ticks,
                   ratio);
    } else {
        fmt::print("play: {} ticks in {:.2f} s, {:.0f} times real time\n", ticks, spent.count(),
                   ratio);
    }
    return ExitStatus::success;
}

} // namespace kladfall
