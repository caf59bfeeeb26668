#include "support/arena.hpp"

namespace kladfall {
namespace {

/// Starts the runner this far to the right of its cell's middle, or this far up.
void shift_start(TestGame& game, Vec2 by) {
    game.world.runners[0].walker.feet += by;
}

TEST_CASE("the runner runs at the speed in its data, and stops within a few pixels") {
    auto game = arena(R"(
        P...........
        ############)");
    game.play("10 right");
    const float from = game.feet().x;
    game.play("60 right");
    const float a_second = gait_of(game.world, ActorKind::runner).run * ticks_per_second;
    CHECK(game.feet().x - from == Approx(a_second));
    game.play("10 wait");
    CHECK(game.feet().x - from < a_second + 4);
}

TEST_CASE("the map's sides and top are walls") {
    auto game = arena(R"(
        .H.
        PH.
        ###)");
    game.play("60 left");
    CHECK(game.runner().walker.box().min.x == Approx(0).margin(0.05));
    game.play("goto 1 1; 60 up");
    CHECK(game.runner().walker.box().min.y == Approx(0).margin(0.05));
    game.play("60 right");
    CHECK(game.runner().walker.box().max.x == Approx(96));
}

TEST_CASE("a ladder is taken from any offset within reach, up and down a shaft") {
    const auto offset = static_cast<float>(GENERATE(range(-40, 41))) / 2;
    CAPTURE(offset);
    auto game = arena(R"(
        .....
        ##H##
        ##H##
        .PH..
        #####)");
    shift_start(game, {32 + offset, 0});
    game.play("60 up");
    CHECK(game.feet() == Vec2{80, 32});
    CHECK(game.runner().walker.stance == Stance::standing);

    shift_start(game, {offset, 0});
    game.play("60 down");
    CHECK(game.feet() == Vec2{80, 128});
}

TEST_CASE("a ladder out of reach is not taken") {
    auto game = arena(R"(
        ..H
        .PH
        ###)");
    game.play("30 up");
    CHECK(game.feet() == Vec2{48, 64});
}

TEST_CASE("a one-tile gap beside a ladder is entered from any height near it") {
    const auto offset = static_cast<float>(GENERATE(range(-15, 16)));
    const char* floor = GENERATE("H###", "H===");
    CAPTURE(offset, floor);
    auto game = arena(std::string("H###\nH###\nH...\n") + floor + "\nH...\nHP..\n####");
    game.play("goto 0 2");
    shift_start(game, {0, offset});
    game.play("40 right");
    CHECK(game.runner_cell() == Cell{3, 2});
    CHECK(game.feet().y == Approx(96));
}

TEST_CASE("holding two directions takes each turn as it comes") {
    auto game = arena(R"(
        ###...#
        ###H###
        P..H..#
        #######)");
    game.play("5 right; 110 right up");
    CHECK(game.runner_cell() == Cell{5, 0});
}

TEST_CASE("holding two directions leaves a ladder that ends under a ceiling, or on the floor") {
    auto game = arena(R"(
        ########
        ##H..H##
        P.H##H..
        ########)");
    game.play("5 right; 55 right up; 80 right down");
    CHECK(game.runner_cell() == Cell{7, 2});
}

TEST_CASE("a tap of up is remembered for six ticks") {
    const auto climbs_after = [](int ticks_early) {
        auto game = arena(R"(
            ...H.
            P..H.
            #####)");
        bool climbed = false;
        game.after_each_tick = [&] { climbed = climbed || game.feet().y < 64; };
        // The ladder comes within reach after 25 ticks of running.
        game.play(std::to_string(25 - ticks_early) + " right; 1 right up; 20 right");
        return climbed;
    };
    CHECK(climbs_after(6));
    CHECK_FALSE(climbs_after(7));
}

TEST_CASE("the runner cannot run across a one-tile gap, from any start") {
    auto game = arena(R"(
        P......
        ###.###
        ###.###
        #######)");
    shift_start(game, {static_cast<float>(GENERATE(range(0, 16))) / 4, 0});
    game.play("80 right");
    CHECK(game.runner_cell() == Cell{3, 2});
}

TEST_CASE("down at the lip of a gap steers the runner into it") {
    auto game = arena(R"(
        P..
        #.#
        ###)");
    shift_start(game, {22, 0});
    game.play("10 wait");
    REQUIRE(game.feet().y == 32);
    game.play("30 down");
    CHECK(game.feet() == Vec2{48, 64});
}

TEST_CASE("a ladder catches a falling runner on its top") {
    auto game = arena(R"(
        P
        .
        .
        H
        H
        #)");
    game.play("60 wait");
    CHECK(game.feet().y == 96);
}

TEST_CASE("a bridge carries a runner who walks onto it, and not one who falls") {
    auto walked = arena(R"(
        P....
        #===#
        .....
        #####)");
    walked.play("20 right; 20 down; 40 right");
    CHECK(walked.runner_cell() == Cell{4, 0});

    auto fell = arena(R"(
        ..P..
        .....
        #===#
        .....
        #####)");
    fell.play("60 wait");
    CHECK(fell.runner_cell() == Cell{2, 3});
}

TEST_CASE("the runner steps up ledges of 10 px and no higher") {
    const auto crosses = [](float ledge) {
        // An anchored block, sunk into the floor's gap until only the ledge stands out.
        auto game = arena(R"(
            .....
            P....
            ##.##
            #####)",
                          {block_at(2, 2 - ledge / tile_size, 32, "dirt")});
        game.play("60 right");
        return game.runner_cell() == Cell{4, 1};
    };
    CHECK(crosses(0));
    CHECK(crosses(10));
    CHECK_FALSE(crosses(11));
}

TEST_CASE("a small step is taken under a lintel") {
    auto game = arena(R"(
        ###.###
        #P...E#
        ###.###
        #######)",
                      {block_at(3, 2, 32)});
    game.play("30 wait; 90 right");
    CHECK(game.won());
}

} // namespace
} // namespace kladfall
