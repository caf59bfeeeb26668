#include "app/commands.hpp"
#include "app/frame_pacer.hpp"
#include "app/tick_clock.hpp"
#include "base/text.hpp"
#include "bench/measure.hpp"
#include "content/level_reader.hpp"
#include "solver/route.hpp"
#include "ui/display.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

bool asks_to_leave(const SDL_Event& event) {
    return event.type == SDL_QUIT ||
           (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE);
}

/// Shows a scene in real time, with the governor on the real frame rate. It stays open at its end.
void watch(const Installation& installation, const BenchRun& staging) {
    Window window;
    window.open(Pixels::nearest(design_size));
    Display display(window.renderer(), installation.assets, installation.font);
    Game& game = *staging.game;
    FramePacer pacer;
    TickClock clock;
    FrameMeter meter;
    bool over = false;
    for (FrameTiming timing;; timing = pacer.present(window), meter.add(timing)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (asks_to_leave(event)) {
                return;
            }
        }
        game.settings.follow_frame_rate(meter.capable_fps());
        for (int due = clock.advance(timing.interval); due > 0; --due) {
            over = over || !staging.step();
            if (over) {
                game.step({});
            }
        }
        const Rect arena = game.world.arena.bounds();
        window.set_title(fmt::format("{}{} - Kladfall", game.level.title, over ? " (over)" : ""));
        display.clear();
        display.draw_game(game, Viewport::fit(display.size(), arena, arena.centre()),
                          clock.blend());
        draw_statistics(display.page(), game, meter);
    }
}

std::optional<Scenes> solution_as_scene(const Installation& installation,
                                        const std::filesystem::path& file) {
    Parsed<bool> read;
    // Only the game's own data outlives the scenario.
    const std::optional<Scenario> level =
        read.take(Scenario::from_file(file, installation.catalog, {}));
    const std::optional<Script> script = read.take(load_script(solution_of(file)));
    print(read.diagnostics);
    if (!level || !script) {
        return std::nullopt;
    }
    return Scenes{installation.catalog, level->level, *script, trace_route(*level, *script).ticks};
}

std::optional<Scenes> load_scenes(const Installation& installation, BenchScene scene) {
    const std::filesystem::path own = installation.assets / "bench";
    const bool colossus = scene == BenchScene::colossus;
    const std::filesystem::path falling =
        installation.levels / (colossus ? "sandbox-colossus.toml" : "sandbox-cathedral.toml");
    Parsed<Level> level =
        load_level(colossus || scene == BenchScene::collapse ? falling : own / "play.toml",
                   installation.catalog);
    Parsed<Script> script = load_script(own / (colossus ? "colossus.inputs" : "wreck.inputs"));
    print(level.diagnostics);
    print(script.diagnostics);
    if (!level.value || !script.value) {
        return std::nullopt;
    }
    return Scenes{installation.catalog, std::move(*level.value), std::move(*script.value)};
}

void print_figures(std::string_view scene, const Figures& figures, bool json) {
    std::string text = json ? fmt::format(R"({{"scene":"{}")", scene) : std::string(scene);
    for (const auto& [name, value] : figures) {
        const std::string number = fmt::format("{:.{}f}", value, name.ends_with("_ms") ? 4 : 0);
        text += json ? fmt::format(R"(,"{}":{})", name, number)
                     : fmt::format("\n  {:<24}{:>10}", name, number);
    }
    fmt::print("{}{}\n", text, json ? "}" : "");
}

} // namespace

ExitStatus bench_command(const Installation& installation, const BenchOptions& options) {
    const std::optional<Scenes> loaded = options.level.empty()
                                             ? load_scenes(installation, options.scene)
                                             : solution_as_scene(installation, options.level);
    if (!loaded) {
        return ExitStatus::failure;
    }
    const Scenes& scenes = *loaded;
    if (options.watch) {
        watch(installation, scenes.stage(options.scene, options.pieces));
        return ExitStatus::success;
    }
    const Bench bench{scenes, installation.assets, installation.font};
    print_figures(name_of(options.scene, bench_scene_names),
                  bench.measure(options.scene, options.pieces, options.baseline), options.json);
    return ExitStatus::success;
}

} // namespace kladfall
