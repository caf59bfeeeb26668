#include "support/arena.hpp"

namespace kladfall {
namespace {

constexpr std::string_view grinding_hall = R"(
    ..............
    ..............
    ..............
    R.............
    ..............
    ..............
    ..............
    ..............
    ##############)";

TEST_CASE("GBot moves by just the amount that it is given") {
    auto game = arena(grinding_hall);
    game.play("20 gbot 4 0; 1 gbot -7 13");
    CHECK(game.gbot().position == Vec2{16 + 80 - 7, 112 + 13});
}

TEST_CASE("GBot carves a quadtree: fine along its path, coarse elsewhere") {
    auto game = arena(grinding_hall, {block_at(3, 0, 256), Mode::sandbox});
    game.play("1 gbot 0 -96; 1 gbot 400 0");
    // The path, 7 to 25 px below the top, misses the lower half, then a quarter, then an eighth.
    CHECK(game.squares_by_side() == std::map<int, int>{{128, 2}, {64, 4}, {32, 8}, {4, 512}});
}

TEST_CASE("no flick of GBot skips a block") {
    auto game = arena(grinding_hall, {block_at(6, 7, 32), GENERATE(Mode::level, Mode::sandbox)});
    game.play("1 gbot 0 128; 1 gbot 5000 0");
    CHECK(game.bearing_count() == 0);
}

TEST_CASE("in a level GBot is stopped by walls, solid bricks, closed doors and metal") {
    const char obstacle = GENERATE('#', 'B', 'G', '>', '.');
    const std::string map = std::string("R.") + obstacle + "..\n#####";
    const std::string metal = obstacle == '.' ? block_at(2, 0, 32, "metal") : "";
    auto level = arena(map, {metal});
    level.play("3 gbot 300 0");
    CHECK(level.gbot().box().max.x == Approx(64).margin(0.1));

    auto sandbox = arena(map, {metal, Mode::sandbox});
    sandbox.play("3 gbot 300 0");
    CHECK(sandbox.gbot().box().max.x == 160);
    CHECK(sandbox.bearing_count() == 0);
    CHECK(sandbox.gbot().battery == 1);
}

TEST_CASE("GBot slides along a wall, and stays in a map with no floor") {
    auto game = arena("R#\n.#\n.#");
    game.play("40 gbot 5 5");
    CHECK(game.gbot().box().max == Vec2{32, 96});
}

TEST_CASE("grinding drains the battery, a flat one stops GBot, and it refills slowly") {
    auto game = arena("ROOOOOO.\n########");
    game.play("60 gbot 5 0");
    CHECK(game.bearing_count() == 2);
    CHECK(game.gbot().starved);
    CHECK(game.gbot().box().max.x == Approx(160).margin(0.5));

    game.play("60 wait");
    CHECK(game.gbot().battery < 0.25F);
    game.play("fly 7 0");
    CHECK(game.bearing_count() == 0);
}

TEST_CASE("a closing brick puts GBot out of its cell") {
    auto game = arena("PRB.\n####");
    game.play("shoot right 4; fly 2 0; 1500 wait");
    CHECK_FALSE(game.world.obstacles().blocked(game.gbot().box()));
}

TEST_CASE("falling metal does not squeeze GBot through a wall") {
    auto game = arena(R"(
        ..###
        ..###
        ..###
        .R###
        ##..#
        #####)",
                      {block_at(0, 0, 64, "metal")});
    game.after_each_tick = [&] { REQUIRE(game.gbot().position.x < 64); };
    game.play("120 wait");
}

TEST_CASE("the pointer breaks what it passes over, in the sandbox only") {
    const Mode mode = GENERATE(Mode::level, Mode::sandbox);
    auto game = arena("..O..O..\n########", {.mode = mode});
    game.play("1 pointer 10 16; 1 pointer 120 16; 1 wait; 1 pointer 240 16");
    CHECK(game.bearing_count() == (mode == Mode::sandbox ? 1 : 2));
}

} // namespace
} // namespace kladfall
