#include "app/commands.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>

namespace kladfall {
namespace {

/// Plain decimal only: CLI11 alone would read "010" as 8, and "-1" as a huge unsigned number.
template <typename Number, typename Target>
void add_number(CLI::App& command, const std::string& name, Target& target, Number low, Number high,
                const std::string& help) {
    const auto read = [&target, name, low, high](const std::string& text) {
        Number value{};
        const char* end = text.data() + text.size();
        const auto result = std::from_chars(text.data(), end, value);
        const bool in_range = value >= low && value <= high; // false for NaN
        if (result.ec != std::errc{} || result.ptr != end || !in_range) {
            throw CLI::ValidationError(name, fmt::format("give a number from {} to {}", low, high));
        }
        target = value;
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_path(CLI::App& command, const std::string& name, std::filesystem::path& target,
                      const std::string& help) {
    const auto read = [&target](const std::string& text) { target = text; };
    return command.add_option_function<std::string>(name, read, help)->type_name("FILE");
}

template <typename Enum, typename Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        std::span<const std::string_view> names, const std::string& help) {
    const auto read = [&target, names](const std::string& text) {
        target = static_cast<Enum>(std::ranges::find(names, text) - names.begin());
    };
    return command.add_option_function<std::string>(name, read, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}
void add_run_options(CLI::App& command, RunOptions& options, const std::string& default_seed) {
    add_path(command, "--inputs", options.inputs, "Play this input script");
    add_number<std::uint64_t>(command, "--seed", options.seed, 0, UINT64_MAX,
                              "Picks the chest that holds the key (default: " + default_seed + ")");
    add_choice<Detail>(command, "--detail", options.detail, detail_names,
                       "The block budget (default: high)");
    add_path(command, "--record", options.record, "Write the run as a replay");
    command.add_flag("--json", options.json, "Print the final state as JSON");
}

void refuse_overwriting(const RunOptions& options, const std::filesystem::path& output) {
    for (const std::filesystem::path& input : {options.level, options.inputs}) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw CLI::ValidationError(output.string(),
                                       "this run reads that file; write to another");
        }
    }
}

ExitStatus run_program(int argc, char** argv) {
    CLI::App app{"Kladfall: run, climb, shoot through bricks and grind blocks to rubble.",
                 "kladfall"};
    app.set_version_flag("--version", "kladfall " KLADFALL_VERSION);
    app.require_subcommand(0, 1);
    RunOptions play;
    CLI::Option* level =
        add_path(app, "LEVEL", play.level, "Play this level instead of opening the menu");
    add_run_options(app, play, "a new one for each run");
    app.get_option("--inputs")->needs(level);

    HeadlessOptions headless;
    CLI::App& run = *app.add_subcommand("run", "Run a level without a window");
    add_path(run, "LEVEL", headless.level, "The level")->required();
    add_run_options(run, headless, "0");
    add_number<Tick>(run, "--ticks", headless.ticks, 0, 1'000'000'000,
                     "Run to this tick, not to the end of the script");
    add_number<float>(run, "--fps", headless.fps, 1, 10'000,
                      "The frame rate that the governor is told (default: 60)");
    add_path(run, "--screenshot", headless.screenshot, "Write the last frame as a PNG");

    ReplayOptions recorded;
    CLI::App& replay = *app.add_subcommand("replay", "Show a recorded run, or check it");
    add_path(replay, "FILE", recorded.file, "The replay")->required();
    replay.add_flag("--verify", recorded.verify,
                    "Without a window, check that it repeats on every tick");
    replay.add_flag("--json", recorded.json, "Print the final state as JSON");
    std::vector<std::string> paths;
    CLI::App& check = *app.add_subcommand("check", "Check level files, or folders of them");
    check.add_option("PATH", paths, "Levels or folders")->required();

    BenchOptions benchmark;
    CLI::App& bench = *app.add_subcommand("bench", "Measure the game's speed");
    add_choice<BenchScene>(bench, "SCENE", benchmark.scene, bench_scene_names, "What to measure")
        ->required();
    add_number(bench, "--pieces", benchmark.pieces, 1, 300'000,
               "For pour, blast and draw (default: 20000)");
    bench.add_flag("--watch", benchmark.watch, "Show the scene in a window instead")
        ->excludes(
            bench.add_flag("--baseline", benchmark.baseline, "Measure the scene's yardstick too"))
        ->excludes(bench.add_flag("--json", benchmark.json, "Print the figures as JSON"));
    try {
        app.parse(argc, argv);
        refuse_overwriting(play, play.record);
        refuse_overwriting(headless, headless.record);
        refuse_overwriting(headless, headless.screenshot);
        if (!app.get_subcommands().empty() &&
            std::ranges::any_of(app.get_options(),
                                [](const CLI::Option* o) { return o->count() > 0; })) {
            throw CLI::ValidationError("a command comes first, and its level and options after it");
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::wrong_usage;
    }

    const Parsed<Installation> found = find_installation();
    print(found.diagnostics);
    if (!found.value) {
        return ExitStatus::failure;
    }
    if (run.parsed()) {
        return run_command(*found.value, headless);
    }
    if (replay.parsed()) {
        return replay_command(*found.value, recorded);
    }
    if (check.parsed()) {
        return check_command(*found.value, {paths.begin(), paths.end()});
    }
    return bench.parsed() ? bench_command(*found.value, benchmark)
                          : play_command(*found.value, play);
}

} // namespace
} // namespace kladfall

int main(int argc, char** argv) {
    try {
        return static_cast<int>(kladfall::run_program(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "kladfall: " << error.what() << '\n';
        return static_cast<int>(kladfall::ExitStatus::failure);
    }
}
