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

TEST_CASE("a free-standing statue stands on, in one piece, with an archway cut under it") {
    TestGame game = arena(room(12, 8, "R"), {"battery = 8\n" + tiles_at({4, 2}, {5, 6})});
    game.play("fly 3 5; fly 5 5; fly 6 5; fly 6 4; 180 wait; expect structures 1");

    CHECK(game.bearing_count() == 30 - 4);
    CHECK(is_at_rest(game));
    CHECK(std::abs(game.block().motion.pose.angle) < 0.01F);
    CHECK(game.seen<event::StructureCracked>().empty());
}

constexpr std::string_view moated_yard = R"(
    ......................
    ......................
    ......................
    ......................
    ......................
    ......................
    ......................
    ......................
    .P....................
    ####H.................
    ####H.................
    ####H........R.......E
    ########~~~~##########
    ########~~~~##########
    ######################)";

TEST_CASE("a tower notched on the left falls to the left and bridges a moat") {
    TestGame game = arena(moated_yard, {tiles_at({14, 2}, {3, 10}, "energy_threshold = 500000")});
    game.play("fly 15 11; fly 15 10; fly 14 10");
    game.wait_until([&] { return is_at_rest(game); }, 900);

    CHECK(largest_part(game).motion.pose.angle == Approx(-pi / 2).margin(0.05));
    game.play("expect structures 1; expect block 8 11; expect block 11 11; goto 21 11; expect won; "
              "expect lives 5");
}

TEST_CASE("a tower that is no tougher than its stone breaks into chunks, and not into dust") {
    TestGame game =
        arena(room(40, 22, "R"), {.toml = tiles_at({24, 2}, {5, 20}), .mode = Mode::sandbox});
    game.play("fly 26 21; fly 26 20; fly 23 20; fly 23 19; fly 26 19; 1 gbot -96 0; 1 gbot -700 0");
    game.wait_until([&] { return is_at_rest(game); }, 1200);

    CHECK(space_of(game).structures().size() >= 2);
    CHECK(game.bearing_count() > 55);
    CHECK(space_of(game).moving_with(largest_part(game)).size() >= 15);
    CHECK(game.seen<event::StructureCracked>().size() >= 5);
}

TEST_CASE("a hollowed boulder rises off its plate, as its counterweight now wins") {
    TestGame game = arena(R"(
        ..............
        ..............
        ..............
        ..............
        R...........|.
        P.._........|E
        ##############)",
                          {"battery = 4\n" + tiles_at({2, 3}, {3, 3}) +
                           tiles_at({2, 2}, {8, 1}, "material = 'wood'", "one") +
                           tiles_at({8, 0}, {2, 2}, "material = 'metal'\nmass = 330") +
                           joint_at("hinge", 6, 2.5F, "min_angle = -5\nmax_angle = 20")});
    game.play("120 wait; expect open 12 5");
    game.play("fly 1 4; fly 3 4; fly 3 3; fly 1 3; until shut 12 5; expect structures 1; expect "
              "joints 1");
    CHECK_FALSE(game.world.circuits.at(0).is_held());
}

TEST_CASE("the overhang of an anchored wall holds until its last anchor is cut") {
    TestGame game = arena("#.......\n#.......\n#.......\n#.R.....\n########",
                          {tiles_at({1, 1}, {5, 1}, "anchored = true")});
    game.play(
        "fly 5 3; fly 5 1; 60 wait; expect block 4 1; fly 5 2; fly 1 2; fly 1 1; 60 wait; expect "
        "clear 4 1; expect block 3 3");
}

TEST_CASE("a runner tips a see-saw, and only in a level that gives actors weight") {
    const bool heavy = GENERATE(false, true);
    TestGame game = arena(".P........\n##........\n..........\n##########",
                          {std::string(heavy ? "actor_mass = 70\n" : "") +
                           "[[block]]\nat = [2.1, 1]\nsize = [192, 12]\nmaterial = 'wood'\n" +
                           joint_at("hinge", 5.1F, 1.19F, "max_angle = 30")});
    game.play("55 right; 90 wait");
    CHECK((game.block().motion.pose.angle > radians(20)) == heavy);
    CHECK(game.runner().alive());
    CHECK_FALSE(game.seen<event::JointWorked>().empty() == heavy);
}

TEST_CASE("the autopilot walks up a tilted see-saw and down its other side") {
    TestGame game =
        arena(room(14, 5, "P............E"), {"actor_mass = 70\n[[block]]\nat = [3, 3.5]\nsize = "
                                              "[224, 10]\nmaterial = 'wood'\nangle = -19\n" +
                                              joint_at("hinge", 6.6F, 3.62F)});
    game.play("30 wait; goto 13 4; expect won");
    CHECK(game.block().motion.pose.angle > 0);
}

TEST_CASE("a shot rope drops its load on a guard") {
    TestGame game = arena(
        R"(
        .........
        P........
        ###......
        .........
        .........
        ...#...#.
        ...#.X.#.
        #########)",
        {"[[block]]\nat = [4.25, 2.75]\nsize = [80, 32]\n" +
         joint_at("rope", 5.5F, 2.85F, "to = [5.5, 0]")});
    game.play("60 wait; expect block 5 3; shoot right; expect joints 0; 60 wait");

    CHECK(game.seen<event::JointSnapped>().at(0).point().y == Approx(1.5 * tile_size).margin(8));
    CHECK(game.seen<event::ActorDied>().at(0).cause == Death::crushed);
    CHECK(game.effects.ropes.strands().size() == 2);
}

TEST_CASE("a lift carries a runner up, without a jolt") {
    TestGame game =
        arena(R"(
        ..........E
        .......####
        ...........
        ...........
        ...........
        ...........
        P..........
        ####...####
        ###########)",
              {"actor_mass = 70\n[[block]]\nat = [4.05, 7]\nsize = [93, 16]\nmaterial = 'metal'\n" +
               joint_at("slider", 5.5F, 7.25F, "to = [5.5, 1.25]\nmotor = 'back_and_forth'")});
    float worst_gap = 0;
    game.after_each_tick = [&] {
        if (game.runner().walker.standing_on) {
            worst_gap = std::max(
                worst_gap, std::abs(game.feet().y - bounds(game.block().world_outline).min.y));
        }
    };
    game.play("goto 10 0; expect won; expect lives 5");
    CHECK(worst_gap < 0.1F);
}

TEST_CASE("the key drops out of an idol when its place is carved away, and opens the gate") {
    TestGame game =
        arena(room(12, 5, "EGPR"),
              {"battery = 2\n" + block_at(4, 1, 128, "stone", "bond = 'idol'\nanchored = true") +
               "[[find]]\nkind = 'key'\nat = [5.5, 3.5]"});
    game.play("fly 3 3; fly 4 3; 30 wait");
    CHECK(game.world.finds.at(0).state == Find::State::inlaid);
    CHECK(game.world.finds.at(0).position == Vec2{5.5F, 3.5F} * tile_size);

    game.play("fly 5 3; 30 wait");
    CHECK(game.seen<event::FindDropped>().size() == 1);
    game.play("fly 3 3; fly 3 4; fly 5 4; goto 5 4; expect key; goto 0 4; expect won");
}

} // namespace
} // namespace kladfall
