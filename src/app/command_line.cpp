#include "app/commands.hpp"

#include "base/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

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

void refuse_overwriting(std::initializer_list<std::filesystem::path> inputs,
                        const std::filesystem::path& output) {
    for (const std::filesystem::path& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw CLI::ValidationError(output.string(),
                                       "this run reads that file; write to another");
        }
    }
}

/// Without this, a misspelt command is taken for a level, and the next word gets the blame.
void refuse_unknown_command(const CLI::App& app, const std::string& word) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    std::error_code ignored;
    if (!word.starts_with('-') && word.find_first_of("./") == std::string::npos &&
        std::ranges::count(names, word) == 0 && !std::filesystem::exists(word, ignored)) {
        throw CLI::ValidationError(
            fmt::format("{} is no command or file; {}", in_quotes(word), suggestion(word, names)));
    }
}

/// The first path and all the words left over. A list option of CLI11 would take "[old]" for a
/// list.
std::vector<std::filesystem::path> paths_given(const CLI::App& command,
                                               const std::filesystem::path& first) {
    std::vector<std::filesystem::path> paths{first};
    bool options_ended = false;
    for (const std::string& word : command.remaining()) {
        if (!options_ended && word == "--") {
            options_ended = true;
        } else if (!options_ended && word.starts_with('-')) {
            throw CLI::ExtrasError({word});
        } else {
            paths.emplace_back(word);
        }
    }
    return paths;
}

/// Each function declares one command: its options, and what it does with them.
class Commands {
public:
    explicit Commands(CLI::App& app) : app_(&app) {
        declare_play();
        declare_run();
        declare_replay();
        declare_check();
        declare_solve();
        declare_convert();
        declare_edit();
        declare_host();
        declare_join();
        declare_bench();
    }

    [[nodiscard]] ExitStatus execute(Installation& installation) const {
        return chosen_ ? chosen_(installation) : play_command(installation, play_);
    }

private:
    using Callback = std::function<ExitStatus(Installation&)>;

    /// `check` may refuse the options before any file is read.
    CLI::App& add(
        const std::string& name, const std::string& help, Callback callback,
        std::function<void()> check = [] {}) {
        return *app_->add_subcommand(name, help)
                    ->callback([this, callback = std::move(callback), check = std::move(check)] {
                        if (std::ranges::any_of(app_->get_options(), [](const CLI::Option* o) {
                                return o->count() > 0;
                            })) {
                            throw CLI::ValidationError(
                                "a command comes first, and its level and options after it");
                        }
                        check();
                        chosen_ = callback;
                    });
    }

    void declare_play() {
        CLI::Option* level =
            add_path(*app_, "LEVEL", play_.level, "Play this level instead of opening the menu");
        add_run_options(*app_, play_, "a new one for each run");
        app_->get_option("--inputs")->needs(level);
        app_->callback([this] { refuse_overwriting({play_.level, play_.inputs}, play_.record); });
    }

    void declare_run() {
        CLI::App& run = add(
            "run", "Run a level without a window",
            [this](Installation& files) { return run_command(files, run_); },
            [this] {
                refuse_overwriting({run_.level, run_.inputs}, run_.record);
                refuse_overwriting({run_.level, run_.inputs}, run_.screenshot);
            });
        add_path(run, "LEVEL", run_.level, "The level")->required();
        add_run_options(run, run_, "0");
        add_number<Tick>(run, "--ticks", run_.ticks, 0, 1'000'000'000,
                         "Run to this tick, not to the end of the script");
        add_number<float>(run, "--fps", run_.fps, 1, 10'000,
                          "The frame rate that the governor is told (default: 60)");
        add_path(run, "--screenshot", run_.screenshot, "Write the last frame as a PNG");
    }

    void declare_replay() {
        CLI::App& replay =
            add("replay", "Show a recorded run, or check it",
                [this](Installation& files) { return replay_command(files, replay_); });
        add_path(replay, "FILE", replay_.file, "The replay")->required();
        replay.add_flag("--verify", replay_.verify,
                        "Without a window, check that it repeats on every tick");
        replay.add_flag("--json", replay_.json, "Print the final state as JSON");
    }

    void declare_check() {
        CLI::App& check = add(
            "check", "Check level files, or folders of them",
            [this](Installation& files) { return check_command(files, paths_, json_); },
            [this] { paths_ = paths_given(*app_->get_subcommand("check"), from_); });
        add_path(*check.allow_extras(), "PATH", from_, "Levels or folders, as many as you like")
            ->required();
        check.add_flag("--json", json_, "Print the faults and warnings as JSON too");
    }

    void declare_solve() {
        CLI::App& solve = add(
            "solve", "Find a winning script, and prove it",
            [this](Installation& files) { return solve_command(files, solve_); },
            [this] { refuse_overwriting({solve_.level}, solve_.output); });
        add_path(solve, "LEVEL", solve_.level, "The level")->required();
        add_path(solve, "-o,--output", solve_.output,
                 "Write the script here instead of printing it");
        add_number<std::uint64_t>(solve, "--seed", solve_.seed, 0, UINT64_MAX,
                                  "Picks the chest that holds the key (default: 0)");
        add_number<double>(solve, "--time-limit", solve_.seconds, 0, 1e6,
                           "Give up after this many seconds (default: 30)");
        solve.add_flag("--json", solve_.json, "Print the verdict and the script as JSON");
    }

    void declare_convert() {
        CLI::App& convert = add(
            "convert", "Convert a level to or from Tiled's formats",
            [this](Installation& files) { return convert_command(files, from_, to_); },
            [this] {
                refuse_overwriting({from_}, to_);
                const std::string ending = lower_case(to_.extension().string());
                if (ending != ".toml" && ending != ".tmx" && ending != ".tmj") {
                    throw CLI::ValidationError("OUT", "its name must end in .toml, .tmx or .tmj");
                }
            });
        add_path(convert, "IN", from_, "A .toml, .tmx or .tmj file")->required();
        add_path(convert, "OUT", to_, "Its ending picks the format; an old one is kept as OUT.bak")
            ->required();
    }

    void declare_edit() {
        CLI::App& edit = add("edit", "Open the level editor",
                             [this](Installation& files) { return edit_command(files, from_); });
        add_path(edit, "LEVEL", from_, "The level, which need not exist yet");
    }

    CLI::Option* add_net_options(CLI::App& command, const std::string& headless_help) {
        add_number<std::uint16_t>(command, "--port", net_.port, 0, UINT16_MAX,
                                  fmt::format("The UDP port (default: {})", default_port));
        command.add_option("--code", net_.code, "The join code")
            ->check([](const std::string& code) {
                return code.size() > 56 ? "use at most 56 letters" : "";
            });
        command.add_option("--name", net_.name, "What the others see (default: your login)");
        command.add_flag("--json", net_.json, "Print the final state as JSON");
        return command.add_flag("--headless", net_.headless, headless_help);
    }

    void declare_host() {
        CLI::App& host = add("host", "Host a game for up to four players",
                             [this](Installation& files) { return host_command(files, net_); });
        add_path(host, "LEVEL", net_.level, "The level (default: the campaign's first)");
        CLI::Option* headless =
            add_net_options(host, "Be a dedicated server, with no window and no player");
        host.add_option("--bind", net_.address, "Listen on this address only (default: on all)");
        add_number<std::uint64_t>(
            host, "--seed", net_.seed, 0, UINT32_MAX,
            "Picks the chest that holds the key (default: a new one for each round)");
        add_number<std::size_t>(host, "--players", net_.quorum, 1, max_runners,
                                "Start each level when this many are there (default: 1)");
        host.add_flag("--once", net_.once, "End with the level")->needs(headless);
    }

    void declare_join() {
        CLI::App& join = add("join", "Join a game",
                             [this](Installation& files) { return join_command(files, net_); });
        join.add_option("ADDRESS", net_.address, "The host, as NAME or NAME:PORT")->required();
        CLI::Option* headless = add_net_options(join, "Play one level without a window");
        add_path(join, "--inputs", net_.inputs, "Play this input script")->needs(headless);
    }

    void declare_bench() {
        CLI::App& bench = add("bench", "Measure the game's speed",
                              [this](Installation& files) { return bench_command(files, bench_); });
        add_choice<BenchScene>(bench, "SCENE", bench_.scene, bench_scene_names, "What to measure")
            ->required();
        add_number(bench, "--pieces", bench_.pieces, 1, 300'000,
                   "For pour, blast and draw (default: 20000)");
        bench.add_flag("--watch", bench_.watch, "Show the scene in a window instead")
            ->excludes(
                bench.add_flag("--baseline", bench_.baseline, "Measure the scene's yardstick too"))
            ->excludes(bench.add_flag("--json", bench_.json, "Print the figures as JSON"));
    }

    CLI::App* app_;
    Callback chosen_;
    RunOptions play_;
    HeadlessOptions run_;
    ReplayOptions replay_;
    SolveOptions solve_;
    BenchOptions bench_;
    NetOptions net_;
    std::vector<std::filesystem::path> paths_;
    std::filesystem::path from_;
    std::filesystem::path to_;
    bool json_ = false;
};

} // namespace

ExitStatus run_program(int argc, char** argv) {
    CLI::App app{"Kladfall: run, climb, shoot through bricks and grind blocks to rubble.",
                 "kladfall"};
    app.set_version_flag("--version", "kladfall " KLADFALL_VERSION);
    app.require_subcommand(0, 1);
    Commands commands(app); // the parser writes into it
    try {
        if (argc > 1) {
            refuse_unknown_command(app, argv[1]);
        }
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::wrong_usage;
    }
    Parsed<Installation> found = find_installation();
    print(found.diagnostics);
    return found.value ? commands.execute(*found.value) : ExitStatus::failure;
}

} // namespace kladfall
