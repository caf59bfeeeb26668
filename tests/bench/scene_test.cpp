#include "app/tick_clock.hpp"
#include "bench/scenes.hpp"
#include "bench/timings.hpp"
#include "effects/frame_meter.hpp"
#include "support/frames.hpp"
#include "support/program.hpp"
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

BenchRun staged(BenchScene scene, int pieces) {
    return Scenes{installed().catalog}.stage(scene, pieces);
}

TEST_CASE("bench pour drops ten pieces a tick, discards none, and prints its figures") {
    const ProgramResult result = run_kladfall({"bench", "pour", "--pieces", "5000", "--json"});
    REQUIRE(result.status == 0);
    const auto figures = nlohmann::json::parse(result.out);
    CHECK(figures.at("pieces") == 5000);
    CHECK(figures.at("ticks") == 500);
    CHECK(figures.at("final_ms").is_number());
    CHECK(figures.at("p99_ms").is_number());
}

TEST_CASE("the scenes are what the figures say they are") {
    CHECK(staged(BenchScene::pour, 20'000).game->level.tiles.width() == 32);
    CHECK(staged(BenchScene::pour, 100'000).game->level.tiles.width() == 160);
    CHECK(staged(BenchScene::grind, 0).game->world.blocks.space().bodies().size() == 512);
    CHECK(staged(BenchScene::draw, 500).game->effects.rubble.physics().moving_count() > 950);

    const BenchRun blast = staged(BenchScene::blast, 3000);
    CHECK(blast.game->effects.rubble.count() == 3000);
    CHECK(blast.game->effects.rubble.physics().moving_count() == 0);
    while (blast.step()) {
    }
    CHECK(blast.game->world.destructions == 10);
    CHECK(blast.game->effects.rubble.physics().moving_count() == 0);
}

TEST_CASE("timings give ranks, not means") {
    Timings timings;
    for (int ms = 200; ms > 0; --ms) {
        timings.add(ms);
    }
    CHECK(timings.quantile(0.5) == 100);
    CHECK(timings.quantile(0.99) == 198);
    CHECK(timings.quantile(1) == 200);
    CHECK(timings.recent() == 10);
}

TEST_CASE("a frame from the caches is the frame that would be drawn afresh") {
    const BenchRun blast = staged(BenchScene::blast, 2000);
    const Vec2 size = blast.game->world.arena.bounds().size();
    Frames kept(size);
    for (int tick = 0; tick <= 120 && blast.step(); ++tick) {
        blast.game->settings.fps = tick < 110 ? 60 : 50; // the end is in the middle of a fade
        const Raster frame = tick % 10 == 0 ? kept.of(*blast.game) : Raster{};
        if (tick % 60 == 0) {
            CHECK(differences(frame, Frames(size).of(*blast.game), {{}, size}).empty());
        }
    }
    CHECK_FALSE(blast.game->effects.rubble.fading().empty());
}

TEST_CASE(
    "under a load the game coarsens and recovers its frame rate, and refines once it is gone") {
    const BenchRun blast = staged(BenchScene::blast, 3000);
    Game& game = *blast.game;
    FrameMeter meter;
    TickClock clock;
    // A made-up machine, so that nothing is timed: each piece costs it 2 µs a frame.
    const auto run = [&](float seconds, float load_ms) {
        while (seconds > 0) {
            const float busy =
                load_ms / 1000 + 2e-6F * static_cast<float>(game.effects.rubble.count());
            const float interval = std::max(busy, tick_seconds);
            meter.add({interval, busy, tick_seconds});
            game.settings.fps = meter.capable_fps();
            for (int due = clock.advance(interval); due > 0; --due) {
                game.step({});
            }
            seconds -= interval;
        }
    };
    run(1, 0);
    CHECK(game.effects.governor.size() == 4);
    run(0.5F, 15);
    CHECK(game.effects.governor.size() == 8);
    run(1, 15);
    CHECK(meter.shown_fps() == Approx(60));
    run(3, 0);
    CHECK(game.effects.governor.size() == 4);
}

} // namespace
} // namespace kladfall
