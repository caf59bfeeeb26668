#include "run/script_tests.hpp"

#include "base/text.hpp"
#include "script/expectation.hpp"
#include "script/script_player.hpp"
#include "sim/tuning.hpp"
#include "solver/route.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

/// Says what is wrong with how a run has ended, if anything is.
using Judge = std::function<std::optional<std::string>(const World&, const Script&)>;

struct Trial {
    std::string name;
    Judge judge;
    std::optional<std::uint64_t> seed;    ///< in place of the script's
    std::function<Script(Script)> played; ///< how it differs from what is written
};

/// As played by one who is a little late with each thing that they set out to do.
Script hesitant(Script script, std::uint64_t seed) {
    constexpr Range<int> hesitation{1, 4}; // ticks
    Random random(seed);
    std::vector<script::Step> steps;
    int line = 0;
    for (const script::Step& step : script.steps) {
        if (std::exchange(line, step.position.line) != step.position.line &&
            !std::holds_alternative<script::Expect>(step.action)) {
            steps.push_back(
                {script::Hold{seed == 0 ? hesitation.high : random.within(hesitation)}});
        }
        steps.push_back(step);
    }
    script.steps = std::move(steps);
    return script;
}

/// As played by one who ends each flight of GBot 6 px beside its goal.
Script unsteady(Script script, std::uint64_t seed) {
    constexpr float miss = 6;
    Random random(seed);
    for (script::Step& step : script.steps) {
        if (auto* fly = std::get_if<script::Fly>(&step.action)) {
            fly->miss = Pixels::nearest(rotated({miss, 0}, random.between(0, 2 * pi)));
        }
    }
    return script;
}

std::optional<std::string> must_win(const World& world, const Script& /*script*/) {
    if (world.outcome != Outcome::won) {
        return fmt::format("it must win, but the outcome is '{}'", outcome_name(world.outcome));
    }
    return world.tampered ? std::optional("it wins by an order that no player can give")
                          : std::nullopt;
}

/// A solution says by its name that it wins, unless its `expect`s say what else it is for.
std::optional<std::string> must_solve(const World& world, const Script& script) {
    const bool explained = std::ranges::any_of(script.steps, [&](const script::Step& step) {
        const auto* expect = std::get_if<script::Expect>(&step.action);
        return expect != nullptr &&
               (world.outcome != Outcome::lost || expect->fact == script::Fact::lost);
    });
    return explained || world.mode == Mode::sandbox ? std::nullopt : must_win(world, script);
}

std::optional<std::string> must_take_all(const World& world, const Script& script) {
    if (world.gold() < world.gold_total()) {
        return fmt::format(
            "it takes {} of the {} gold; store a run that takes all as NAME.gold.inputs",
            world.gold(), world.gold_total());
    }
    if (std::ranges::any_of(world.runners,
                            [](const Runner& runner) { return runner.lives < tuning::lives; })) {
        return "it loses a life";
    }
    return must_win(world, script);
}

Judge must_beat(Tick par) {
    return [par](const World& world, const Script& script) -> std::optional<std::string> {
        if (world.outcome == Outcome::won && world.tick >= par) {
            return fmt::format("it takes {:.2f} s, and par is {:g} s", to_seconds(world.tick),
                               to_seconds(par));
        }
        return must_win(world, script);
    };
}

Diagnostic first_error(const std::vector<Diagnostic>& diagnostics) {
    return *std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
}

ScriptTest play_trial(const fs::path& level, const Parsed<Scenario>& read, const fs::path& file,
                      const Trial& trial) {
    constexpr Tick longest = 3600 * Tick{ticks_per_second};
    ScriptTest test{level, file, trial.name};
    const Parsed<Script> loaded = load_script(file);
    if (!read.value || !loaded.value) {
        test.failure = first_error(read.value ? loaded.diagnostics : read.diagnostics);
        return test;
    }
    const Script& script = *loaded.value;
    Scenario scenario = *read.value;
    script.record.apply_to(scenario);
    scenario.seed = trial.seed.value_or(scenario.seed);
    World world = scenario.first_world();
    ScriptPlayer player(trial.played ? trial.played(script) : script);
    std::optional<Inputs> inputs;
    while ((inputs = player.next(world)) && world.tick < longest) {
        step(world, *inputs);
    }
    std::optional<std::string> fault = trial.judge ? trial.judge(world, script) : std::nullopt;
    fault = inputs ? "it runs for more than the limit of an hour" : fault;
    test.failure = player.failure();
    if (fault && !test.failure) {
        test.failure = {file.string(),
                        script.steps.empty() ? TextPosition{1} : script.steps.back().position,
                        fmt::format("{} (tick {})", *fault, world.tick)};
    }
    test.outcome = world.outcome;
    test.ticks = world.tick;
    return test;
}

/// The files in a file's own folder, in the order of their names.
std::vector<fs::path> neighbours_of(const fs::path& file) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(file.parent_path() / ".", ignored)) {
        files.push_back(file.parent_path() / entry.path().filename());
    }
    std::ranges::sort(files, {}, [](const fs::path& one) { return one.stem(); });
    return files;
}

std::optional<fs::path> owner_among(const std::vector<fs::path>& files, const fs::path& script) {
    std::optional<fs::path> owner;
    for (const fs::path& file : files) { // a longer name comes after those that it starts with
        if (script.filename().string().starts_with(file.stem().string() + ".") &&
            is_level_file(file)) {
            owner = file;
        }
    }
    return owner;
}

} // namespace

std::vector<fs::path> scripts_beside(const fs::path& level) {
    const std::vector<fs::path> files = neighbours_of(level);
    std::vector<fs::path> scripts;
    for (const fs::path& file : files) {
        if (lower_case(file.extension().string()) == ".inputs" &&
            file.filename().string().starts_with(level.stem().string() + ".") &&
            owner_among(files, file).value_or(level).stem() == level.stem()) {
            scripts.push_back(file);
        }
    }
    return scripts;
}

std::optional<fs::path> level_beside(const fs::path& script) {
    return owner_among(neighbours_of(script), script);
}

ScriptTest test_script(const fs::path& level, const Parsed<Scenario>& read,
                       const fs::path& script) {
    return play_trial(level, read, script,
                      {"", script.stem() == level.stem() ? must_solve : Judge()});
}

std::vector<ScriptTest> test_thoroughly(const fs::path& level, const Parsed<Scenario>& read) {
    constexpr std::uint64_t tries = 4;
    const auto unfit = [&](const std::string& trial, const std::string& why) {
        return ScriptTest{level, {}, trial, Diagnostic{level.string(), {}, why}};
    };
    if (!read.value) {
        return {{level, {}, "reads", first_error(read.diagnostics)}};
    }
    const Scenario& scenario = *read.value;
    const fs::path solution = solution_of(level);
    const fs::path gold = fs::path(level).replace_extension(".gold.inputs");
    std::error_code ignored;
    if (scenario.level.mode == Mode::sandbox) {
        return {};
    }
    if (!exists(solution, ignored)) {
        return {unfit("solution", fmt::format("it has no solution; store one as {}",
                                              solution.filename().string()))};
    }

    std::vector<ScriptTest> tests;
    const std::optional<Tick> par = scenario.level.par;
    if (!par) {
        tests.push_back(unfit("par", "it has no par; add par = SECONDS"));
    }
    for (const std::uint64_t seed : seeds_for_each_key(scenario.level, *scenario.catalog)) {
        tests.push_back(play_trial(
            level, read, solution,
            {fmt::format("under par, seed {}", seed), must_beat(par.value_or(INT32_MAX)), seed}));
    }
    tests.push_back(play_trial(level, read, exists(gold, ignored) ? gold : solution,
                               {"all gold", must_take_all}));
    const auto try_as = [&](std::string_view name, Script (*played)(Script, std::uint64_t)) {
        for (std::uint64_t seed = 0; seed < tries; ++seed) {
            tests.push_back(
                play_trial(level, read, solution,
                           {fmt::format("{} {}", name, seed + 1), must_win, {}, [=](Script script) {
                                return played(std::move(script), seed);
                            }}));
        }
    };
    try_as("hesitation", hesitant);
    if (std::ranges::any_of(scenario.level.blocks,
                            [](const BlockSpec& block) { return block.bond.has_value(); })) {
        try_as("unsteady aim", unsteady);
    }
    return tests;
}

std::vector<std::uint64_t> seeds_for_each_key(const Level& level, const Catalog& catalog) {
    constexpr std::size_t most = 64;
    std::size_t chests = 0;
    for (const Cell cell : level.tiles.cells()) {
        chests += level.tiles[cell] == Tile::key_chest ? 1 : 0;
    }
    std::vector<std::optional<Cell>> keys;
    std::vector<std::uint64_t> seeds;
    for (std::uint64_t seed = 0;
         seeds.size() < std::clamp<std::size_t>(chests, 1, most) && seed < most * most; ++seed) {
        const std::optional<Cell> key = World(level, catalog, seed).arena.key_cell();
        if (std::ranges::find(keys, key) == keys.end()) {
            keys.push_back(key);
            seeds.push_back(seed);
        }
    }
    return seeds;
}

} // namespace kladfall
