#include "bench/measure.hpp"
#include "bench/pour.hpp"
#include "bench/timings.hpp"
#include "bench/tower.hpp"
#include "game/history.hpp"
#include "physics/plain_world.hpp"
#include "render/offscreen.hpp"
#include "system/process.hpp"
#include "ui/display.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// A game's whole frames, drawn in software.
class Screen {
public:
    Screen(const Bench& bench, const Game& game, Vec2 size = design_size)
        : target_(size), display_(target_.renderer(), bench.assets, bench.font), game_(&game) {
        display_.preload(*game.catalog);
        draw(); // fills the caches
    }

    void draw() {
        const Rect arena = game_->world.arena.bounds();
        display_.clear();
        display_.draw_game(*game_, Viewport::fit(display_.size(), arena, arena.centre()), 0.5F);
        SDL_RenderPresent(&target_.renderer());
    }

    [[nodiscard]] double painting_ms() const { return display_.painting_seconds() * 1000; }

private:
    Offscreen target_;
    Display display_;
    const Game* game_;
};

struct Run {
    Timings timings;
    int pieces = 0;
    int most_moving = 0;

    /// Times the scene's next tick, and its frame if there is a screen.
    bool step(const BenchRun& staging, Screen* screen = nullptr) {
        const bool stepped = timings.time([&] {
            const bool goes_on = staging.step();
            if (screen != nullptr) {
                screen->draw();
            }
            return goes_on;
        });
        const Game& game = *staging.game;
        pieces = game.effects.block_count(game.world);
        most_moving = std::max(most_moving, game.effects.rubble.physics().moving_count());
        return stepped;
    }

    void finish(const BenchRun& staging) {
        while (step(staging)) {
        }
    }
};

/// The same pour in plain Box2D. Past 5,000 pieces it would take many minutes.
void add_plain_baseline(Figures& figures, int pieces) {
    constexpr int yardstick = 2000;
    pieces = std::clamp(pieces, yardstick, 5000);
    Pour pour(pieces);
    PlainWorld world(pour.pit());
    Timings timings;
    for (int boxes = 0; boxes < pieces;) {
        timings.time([&] {
            for (int i = 0; i < Pour::boxes_a_tick && boxes < pieces; ++i, ++boxes) {
                world.add_box(pour.next_place(), Pour::side);
            }
            world.step();
            return true;
        });
        if (boxes == yardstick) {
            figures.push_back({"baseline_2000_ms", timings.recent()});
        }
    }
    if (pieces > yardstick) {
        figures.push_back({"baseline_pieces", static_cast<double>(pieces)});
        figures.push_back({"baseline_final_ms", timings.recent()});
    }
}

/// The notched tower as loose tiles in plain Box2D, for as long as the scene runs.
void add_loose_tower_baseline(Figures& figures) {
    PlainWorld world(Cell{Tower::map.x, Tower::map.y - 1}.corner());
    for (const Cell cell : Tower::cells) {
        if (cell.x > Tower::notch.last.x || cell.y < Tower::notch.first.y) {
            world.add_box({cell.centre()}, tile_size);
        }
    }
    Timings timings;
    for (Tick tick = 0; tick < Tower::ticks; ++tick) {
        timings.time([&] {
            world.step();
            return true;
        });
    }
    figures.push_back({"baseline_median_ms", timings.quantile(0.5)});
    figures.push_back({"baseline_p99_ms", timings.quantile(0.99)});
}

/// With the empty arena's frames in between, so that a noisy machine slows both alike.
void run_frames(const Bench& bench, int pieces, Run& run, Run* empty_run) {
    const BenchRun full = bench.scenes.stage(BenchScene::draw, pieces);
    const BenchRun empty = bench.scenes.empty_pit(pieces);
    Screen full_screen(bench, *full.game);
    Screen empty_screen(bench, *empty.game);
    while (run.step(full, &full_screen)) {
        if (empty_run != nullptr) {
            empty_run->step(empty, &empty_screen);
        }
    }
}

/// Whole frames of a fall, by turns with those of the same arena standing still.
void add_fall_figures(Figures& figures, const Bench& bench, BenchScene scene, Vec2 size) {
    BenchRun falling = bench.scenes.stage(scene, 0);
    BenchRun standing = bench.scenes.standing();
    falling.recording = std::make_unique<Recording>();
    standing.recording = std::make_unique<Recording>();
    Screen screen(bench, *falling.game, size);
    Screen still_screen(bench, *standing.game, size);
    const double painted_before = screen.painting_ms();
    Timings frames;
    Timings ticks;
    Run still;
    while (frames.time([&] {
        const bool stepped = ticks.time([&] { return falling.step(); });
        screen.draw();
        return stepped;
    })) {
        still.step(standing, &still_screen);
    }
    const double painting = screen.painting_ms() - painted_before;
    const auto add = [&](std::string_view name, std::string_view unit, double value) {
        figures.push_back({fmt::format("{}_{}{}", name, size.y, unit), value});
    };
    add("pieces", "", falling.game->effects.block_count(falling.game->world));
    add("median", "_ms", frames.quantile(0.5));
    add("p99", "_ms", frames.quantile(0.99));
    add("standing", "_ms", still.timings.quantile(0.5));
    add("simulation", "_percent", 100 * ticks.total() / frames.total());
    add("painting", "_percent", 100 * painting / frames.total());
    add("filling", "_percent", 100 * (1 - (ticks.total() + painting) / frames.total()));
}

Figures measure_fall(const Bench& bench, BenchScene scene) {
    Figures figures;
    for (const Vec2 size : {design_size, Vec2{1920, 1080}}) {
        add_fall_figures(figures, bench, scene, size);
    }
    return figures;
}

/// The figures that a scene is held against.
void add_yardstick(Figures& figures, const Scenes& scenes, BenchScene scene, int pieces) {
    constexpr int usual_pour = 20'000;
    Run beside;
    if (scene == BenchScene::topple) {
        add_loose_tower_baseline(figures);
        return;
    }
    if (scene == BenchScene::guards) {
        beside.finish(scenes.guards_with_a_way());
        figures.push_back({"with_a_way_mean_ms", beside.timings.mean_of_part(0, 1)});
        return;
    }
    if (scene == BenchScene::pour && pieces > usual_pour) {
        beside.finish(scenes.stage(scene, usual_pour));
        figures.push_back({"median_20000_ms", beside.timings.quantile(0.5)});
    }
    add_plain_baseline(figures, scene == BenchScene::pour && pieces <= 5000 ? pieces : 0);
}

/// The same hour twice, the first time with nothing kept.
Figures measure_history(const Scenes& scenes) {
    Run bare;
    bare.finish(scenes.stage(BenchScene::rewind, 0));
    const double bare_megabytes = peak_megabytes();

    const BenchRun staging = scenes.stage(BenchScene::rewind, 0);
    const World& world = staging.game->world;
    History history;
    Timings timings;
    while (timings.time([&] {
        history.remember(world);
        return staging.step();
    })) {
    }
    Tick widest_gap = 0;
    for (Tick tick = 0; tick < world.tick; ++tick) {
        widest_gap = std::max(widest_gap, tick - history.at_or_before(tick).tick + 1);
    }
    return {{"ticks", static_cast<double>(world.tick)},
            {"p99_ms", timings.quantile(0.99)},
            {"peak_mb", peak_megabytes()},
            {"estimated_mb", static_cast<double>(history.bytes() >> 20U)},
            {"widest_gap_ticks", static_cast<double>(widest_gap)},
            {"baseline_p99_ms", bare.timings.quantile(0.99)},
            {"baseline_peak_mb", bare_megabytes}};
}

} // namespace

Figures Bench::measure(BenchScene scene, int pieces, bool with_baseline) const {
    if (scene == BenchScene::rewind) {
        return measure_history(scenes);
    }
    if (scene == BenchScene::collapse || scene == BenchScene::colossus) {
        return measure_fall(*this, scene);
    }
    Run run;
    Run beside;
    if (scene == BenchScene::draw) {
        run_frames(*this, pieces, run, with_baseline ? &beside : nullptr);
    } else {
        for (int seed = 0; seed < (scene == BenchScene::play ? 20 : 1); ++seed) {
            BenchRun staging = scenes.stage(scene, pieces, seed);
            staging.recording =
                scene == BenchScene::resting ? std::make_unique<Recording>() : nullptr;
            run.finish(staging);
        }
    }
    const Timings& timings = run.timings;
    const auto ticks = static_cast<double>(timings.count());
    Figures figures{{"pieces", static_cast<double>(run.pieces)},
                    {"most_moving", static_cast<double>(run.most_moving)},
                    {"ticks", ticks},
                    {"final_ms", timings.recent()},
                    {"mean_ms", timings.mean_of_part(0, 1)},
                    {"median_ms", timings.quantile(0.5)},
                    {"p99_ms", timings.quantile(0.99)},
                    {"worst_ms", timings.quantile(1)},
                    {"times_real_time", ticks * 1000 / ticks_per_second / timings.total()},
                    {"peak_mb", peak_megabytes()}};
    if (scene == BenchScene::lumps) {
        figures.push_back({"first_minute_ms", timings.mean_of_part(0, 3)});
        figures.push_back({"third_minute_ms", timings.mean_of_part(2, 3)});
    } else if (with_baseline && scene == BenchScene::draw) {
        figures.push_back({"empty_median_ms", beside.timings.quantile(0.5)});
    } else if (with_baseline) {
        add_yardstick(figures, scenes, scene, pieces);
    }
    return figures;
}

} // namespace kladfall
