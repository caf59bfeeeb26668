#include "app/tick_clock.hpp"
#include "bench/scenes.hpp"
#include "bench/timings.hpp"
#include "effects/frame_meter.hpp"
#include "support/frames.hpp"
#include "support/program.hpp"
#include "support/structures.hpp"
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

TEST_CASE("the tower of bench topple has 1,024 tiles, and falls and breaks up") {
    const BenchRun topple = staged(BenchScene::topple, 0);
    CHECK(space_of(*topple.game).moving_with(largest_part(*topple.game)).size() == 1024);
    while (topple.game->world.tick < 600 && topple.step()) {
    }
    CHECK(space_of(*topple.game).structures().size() > 3);
    CHECK(largest_part(*topple.game).motion.pose.position.y > 40 * tile_size);
}

TEST_CASE("guards that share a dead end go just where each would go alone") {
    const BenchRun shared = staged(BenchScene::guards, 0);
    World& world = shared.game->world;
    const Cell goal = world.runners.at(0).walker.cell();
    for (std::size_t i = 0; i < world.guards.size(); i += 12) {
        const Route alone = Pathfinder().find(world.guards[i].walker, goal, {}, world.obstacles());
        const Route together =
            world.pathfinder.find(world.guards[i].walker, goal, {}, world.obstacles());
        CHECK_FALSE(alone.arrives);
        CHECK(together.next == alone.next);
        CHECK(together.steps == alone.steps);
    }
}

TEST_CASE("a heap over the budget is freed over several ticks, and wholly") {
    const BenchRun budget = staged(BenchScene::budget, 5000);
    budget.step();
    CHECK(budget.game->effects.rubble.count() == 3000);
    while (budget.step()) {
    }
    CHECK(budget.game->effects.rubble.count() == 0);
}

TEST_CASE("lumps that are fed from below never pile up inside the hoppers") {
    const BenchRun lumps = staged(BenchScene::lumps, 0);
    lumps.game->settings.fps = 60;
    while (lumps.game->world.tick < 1200 && lumps.step()) {
    }
    CHECK(lumps.game->effects.rubble.count() > 500);
    CHECK(lumps.game->effects.rubble.physics().moving_count() < 400);
}

TEST_CASE("as frames slow down, dust thins out before the minimum size grows") {
    const auto frame_at = [](float fps) {
        TestGame game = arena("......\n..O...\n######");
        game.play("1 blast 80 48; 12 wait");
        game.settings.follow_frame_rate(fps);
        game.effects.step(game.world, game.settings);
        CHECK(game.effects.governor.size() == 4);
        return Frames({192, 96}).of(game);
    };
    CHECK(differences(frame_at(200), frame_at(90), {{}, {192, 96}}).empty());
    CHECK(differences(frame_at(200), frame_at(58), {{}, {192, 96}}).size() > 100);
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
