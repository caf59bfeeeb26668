#include "support/catch.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

TEST_CASE("a runner walks through the tunnel that GBot cuts in a statue, and the statue stays up") {
    TestGame game = arena(R"(
        ............
        ............
        ............
        ............
        ..R.........
        .P.........E
        ####....####
        ####....####
        ############)",
                          {"battery = 4\n" + block_at(4, 4, 128, "stone", "bond = 'statue'") +
                           block_at(4, 0, 128, "stone", "bond = 'statue'\nanchored = true")});

    game.play("fly 3 5; fly 8 5; 120 wait; expect clear 5 5; expect block 5 4; expect block 5 6; "
              "expect structures 2");
    CHECK(space_of(game).at({6 * tile_size, 2 * tile_size})->motion.pose ==
          Pose{{6 * tile_size, 2 * tile_size}});
    game.play("goto 11 5; expect won; expect lives 5");
}

TEST_CASE("a hole through a free-standing statue leaves it standing in one piece") {
    TestGame game = arena(room(12, 8, "R"), {"battery = 8\n" + tiles_at({4, 2}, {5, 6})});
    game.play("fly 3 5; fly 6 5; fly 6 7; fly 6 3; 180 wait; expect structures 1");

    CHECK(game.bearing_count() == 30 - 7);
    CHECK(is_at_rest(game));
    CHECK(std::abs(game.block().motion.pose.angle) < 0.01F);
    CHECK(game.seen<event::StructureCracked>().empty());
}

TEST_CASE("a tower notched on the left falls to the left and bridges a moat") {
    TestGame game =
        arena(R"(
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        ......................
        ....H.................
        .P..H.......R.....E...
        ########~~~~~#########
        ########~~~~~#########
        ######################)",
              {tiles_at({14, 2}, {2, 10}, "material = 'wood'\nenergy_threshold = 60000")});
    game.play("fly 13 11; fly 14 11; fly 14 11; 10 gbot 3 0; fly 17 9");
    game.wait_until([&] { return is_at_rest(game); }, 900);

    CHECK(largest_part(game).motion.pose.angle == Approx(-pi / 2).margin(0.2));
    game.play("expect block 9 11; expect block 11 11");
}

} // namespace
} // namespace kladfall
