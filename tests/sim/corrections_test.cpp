// Each correction that rules version 2 makes, beside what version 1 does and must keep doing.
#include "physics/hull.hpp"
#include "support/arena.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

TestGame arena_by_rules(int version, std::string_view map, const ArenaOptions& options = {}) {
    return {sketch(map, options), installed().catalog, 0, {}, Rules{version}};
}

TEST_CASE("a hopper waits three seconds even if each block is broken at once") {
    const auto destructions = [](int version) {
        TestGame game = arena_by_rules(version, "......\n.RV...\n######", {.mode = Mode::sandbox});
        game.play("8 gbot 4 0; 592 wait");
        return game.seen<event::Destroyed>().size();
    };
    CHECK(destructions(2) == 3);
    CHECK(destructions(1) > 400);
}

TEST_CASE("a runner drops off the end of a block, wherever in a cell that is") {
    const auto hangs = [](int version) {
        int count = 0;
        for (int width = 64; width < 96; ++width) {
            TestGame game =
                arena_by_rules(version, "P.....\n......\n......\n......\n######",
                               {fmt::format("[[block]]\nat = [0, 1]\npoints = [[0, 0], [{0}, 3], "
                                            "[{0}, 32], [0, 32]]\nanchored = true",
                                            width)});
            game.play("120 right");
            count += game.runner().walker.cell().y < 3 ? 1 : 0;
        }
        return count;
    };
    CHECK(hangs(2) == 0);
    CHECK(hangs(1) > 0);
}

TEST_CASE("a runner climbs a ladder from anywhere near it on a slope") {
    const auto refusals = [](int version) {
        int count = 0;
        for (int ticks = 20; ticks < 60; ++ticks) {
            TestGame game =
                arena_by_rules(version, "...H....\n...H....\n...H....\nP..H....\n########",
                               {"[[block]]\nat = [1, 2.5]\npoints = [[0, 48], [160, 0], [160, "
                                "48]]\nanchored = true"});
            game.play(fmt::format("{} right; 20 wait", ticks));
            const bool in_reach =
                std::abs(game.runner().walker.feet.x - Cell{3, 0}.centre().x) < 10;
            game.play("90 up");
            count += in_reach && game.runner().walker.cell().y > 0 ? 1 : 0;
        }
        return count;
    };
    CHECK(refusals(2) == 0);
    CHECK(refusals(1) > 0);
}

TEST_CASE("a guard passes over a nearer runner that it cannot reach") {
    const int version = GENERATE(1, 2);
    TestGame game = arena_by_rules(version, R"(
        #..P......#
        ###########
        #..X.....P#
        ###########)");
    game.play("300 wait");
    CHECK(game.seen<event::ActorDied>().empty() == (version == 1));
}

TEST_CASE("a respawn leaves the metal on its start whole, and finds room nearby") {
    const int version = GENERATE(1, 2);
    TestGame game = arena_by_rules(version, R"(
        ############
        #.......####
        #H#####H####
        #H.P.M.H..~#
        ############)");
    game.play("goto 1 3; goto 1 1; goto 7 3; 75 left; 20 wait; expect block 3 3; goto 9 3");
    game.play("40 right; 200 wait");
    REQUIRE(game.runner().alive());
    CHECK(game.bearing_count() == (version == 1 ? 0 : 1));
    CHECK_FALSE(game.world.obstacles().blocked(game.runner().walker.box()));
    CHECK(std::abs(game.runner_cell().x - 3) <= 2);
    CHECK(game.runner_cell().y == 3);
}

TEST_CASE("no two corners of a hull are so close that Box2D 2.4.2 would weld them") {
    constexpr float welding_distance = 0.64F;
    Random random(12);
    for (int round = 0; round < 500; ++round) {
        const float length = random.between(0.5F, 90);
        const float base = random.between(0.05F, 4);
        const float tip = random.between(0, base);
        const Polygon spike{{0, 0},          {40, 0},  {40, 20}, {40 + length, 20 + tip},
                            {40, 20 + base}, {40, 40}, {0, 40}};
        const Polygon sliver{{0, 0}, {length, tip}, {0, base}};
        for (const Polygon& hull : collision_hulls(round % 2 == 0 ? spike : sliver, Hulls::thick)) {
            CAPTURE(round, length, base, tip);
            REQUIRE(hull.size() >= 3);
            for (std::size_t i = 0; i < hull.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    REQUIRE(kladfall::length(hull[i] - hull[j]) > welding_distance);
                }
            }
        }
    }
}

} // namespace
} // namespace kladfall
