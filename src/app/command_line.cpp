#include "app/commands.hpp"

#include "app/options.hpp"
#include "archive/zip.hpp"
#include "base/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "system/process.hpp"
#include <charconv>

namespace kladfall {
namespace {

void add_run_options(CLI::App& command, RunOptions& options, const std::string& default_seed) {
    add_path(command, "--inputs", options.inputs, "Play this input script");
    add_number<std::uint64_t>(command, "--seed", options.seed, 0, UINT64_MAX,
                              "Picks the chest that holds the key (default: " + default_seed + ")");
    add_choice<Detail>(command, "--detail", options.detail, detail_names,
                       "The block budget (default: high)");
    add_path(command, "--record", options.record, "Write the run as a replay");
    command.add_flag("--json", options.json, "Print the final state as JSON");
}

/// Each function declares one command: its options, and what it does with them.
class Commands {
public:
    explicit Commands(CLI::App& app) : app_(&app) {
        declare_play();
        declare_run();
        declare_replay();
        declare_check();
        declare_test();
        declare_packs();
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
        CLI::Option* level = add_path(*app_, "LEVEL", play_.level,
                                      "Play this level, watch this replay or install this pack");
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
            "check", "Check level files, folders of them, or packs",
            [this](Installation& files) { return check_command(files, check_); },
            [this] { check_.paths = paths_given(*app_->get_subcommand("check"), from_); });
        add_path(*check.allow_extras(), "PATH", from_,
                 "Levels, folders or zips, as many as you like")
            ->required();
        check.add_flag("--json", check_.json, "Print the faults and warnings as JSON too");
        check.add_flag("--strict", check_.strict, "End with status 1 for a warning too");
    }

    void declare_test() {
        CLI::App& test = add(
            "test", "Play every script that lies beside a level",
            [this](Installation& files) { return test_command(files, test_); },
            [this] {
                test_.paths = paths_given(*app_->get_subcommand("test"), from_);
                for (const std::filesystem::path& path : test_.paths) {
                    refuse_overwriting({path}, test_.junit);
                }
            });
        add_path(*test.allow_extras(), "PATH", from_,
                 "Levels, scripts, folders or zips, as many as you like")
            ->required();
        test.add_flag("--thorough", test_.thorough,
                      "Also demand par, every key chest, all the gold, and a win with hesitation");
        test.add_flag("--json", test_.json, "Print the results as JSON");
        add_path(test, "--junit", test_.junit, "Write the results as JUnit XML");
    }

    void declare_packs() {
        CLI::App& pack = add(
            "pack", "Check a pack's folder, and write it as one zip",
            [this](Installation& files) { return pack_command(files, from_, to_); },
            [this] {
                refuse_overwriting({from_}, to_);
                if (!is_zip_name(to_)) {
                    throw CLI::ValidationError("--output", "its name must end in .zip");
                }
            });
        add_path(pack, "FOLDER", from_, "The folder with the pack.toml")->required();
        add_path(pack, "-o,--output", to_, "The zip to write")->required();
        CLI::App& install =
            add("install", "Check a pack, and put it among your levels",
                [this](Installation& files) { return install_command(files, from_); });
        add_path(install, "PACK", from_, "A zip or a folder")->required();
        add("uninstall", "Remove an installed pack",
            [this](Installation& files) { return uninstall_command(files, name_); })
            .add_option("NAME", name_, "The pack's name")
            ->required();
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
        add_path(edit, "LEVEL", from_,
                 "The level, which need not exist yet, or the folder for a new one");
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
        join.add_flag("--get-pack", net_.get_pack, "Install the host's pack if you lack it")
            ->needs(headless);
    }

    void declare_bench() {
        CLI::App& bench = add("bench", "Measure the game's speed",
                              [this](Installation& files) { return bench_command(files, bench_); });
        add_choice<BenchScene>(bench, "SCENE", bench_.scene, bench_scene_names, "What to measure")
            ->required();
        add_number(bench, "--pieces", bench_.pieces, 1, 300'000,
                   "For pour, blast and draw (default: 20000)");
        add_path(bench, "--level", bench_.level,
                 "For collapse: play this level's solution instead");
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
    CheckOptions check_;
    TestOptions test_;
    std::string name_;
    std::filesystem::path from_;
    std::filesystem::path to_;
};

} // namespace

ExitStatus run_program(const std::vector<std::string>& arguments) {
    CLI::App app{"Kladfall: run, climb, shoot through bricks and grind blocks to rubble.",
                 "kladfall"};
    app.set_version_flag("--version", "kladfall " KLADFALL_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or a path that starts with / is taken for one
    Commands commands(app);                 // the parser writes into it
    try {
        if (arguments.size() > 1) {
            refuse_unknown_command(app, arguments[1]);
        }
        // The parser takes them from the back, and without the program's name.
        app.parse(std::vector(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::success : ExitStatus::wrong_usage;
    }
    Parsed<Installation> found = find_installation();
    print(found.diagnostics);
    if (!found.value) {
        show_fatal_error("the game's own files cannot be read; unpack or install all of it");
        return ExitStatus::failure;
    }
    return commands.execute(*found.value);
}

} // namespace kladfall
