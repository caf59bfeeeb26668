#include "app/attempt.hpp"

#include "app/state_json.hpp"
#include "base/files.hpp"
#include "content/level_reader.hpp"

#include <fmt/core.h>

namespace kladfall {

Attempt::Attempt(Level level, const Catalog& catalog, std::uint64_t run_seed,
                 EffectSettings settings, Script script)
    : seed(run_seed), game(std::move(level), catalog, seed, settings), camera(game.world),
      player(std::move(script)) {}

Parsed<std::unique_ptr<Attempt>> Attempt::load(const RunOptions& options, const Catalog& catalog,
                                               std::uint64_t seed, EffectSettings settings) {
    Parsed<Level> level = load_level(options.level, catalog);
    Parsed<Script> script = options.inputs.empty() ? Parsed<Script>{Script{}}
                                                   : parse_file(options.inputs, parse_script);
    Parsed<std::unique_ptr<Attempt>> attempt{std::nullopt, std::move(level.diagnostics)};
    attempt.diagnostics.insert(attempt.diagnostics.end(), script.diagnostics.begin(),
                               script.diagnostics.end());
    if (level.value && script.value) {
        attempt.value = std::make_unique<Attempt>(std::move(*level.value), catalog, seed, settings,
                                                  std::move(*script.value));
    }
    return attempt;
}

void Attempt::step(const Inputs& inputs) {
    if (game.world.outcome == Outcome::playing) {
        recording.add(inputs);
    }
    game.step(inputs);
    camera.follow(game.world);
}

ExitStatus Attempt::conclude(const RunOptions& options) const {
    const std::optional<Diagnostic>& failure = player.failure();
    if (failure) {
        print({&*failure, 1});
    }
    if (options.json) {
        fmt::print("{}\n", state_json(game));
    }
    const bool recorded = options.record.empty() || save(options.record, recording.to_script(seed));
    return recorded && !failure ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
