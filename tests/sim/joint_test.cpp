#include "sim/blocks/machinery.hpp"
#include "support/catch.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

const Joint& only_joint(const TestGame& game) {
    REQUIRE(space_of(game).joints().size() == 1);
    return space_of(game).joints().begin()->second;
}

float travel(const TestGame& game) {
    return space_of(game).travel_of(only_joint(game));
}

TEST_CASE("a joint carries the weight of what hangs from it") {
    const auto [kind, more] =
        GENERATE(table<std::string, std::string>({{"rope", "to = [4, 0]"},
                                                  {"chain", "to = [4, 0]"},
                                                  {"hinge", ""},
                                                  {"slider", "to = [4, 1]"}}));
    TestGame game = arena(room(8, 8), {block_at(3, 2, 64) + joint_at(kind, 4, 2.25F, more)});
    game.play("120 wait");
    CAPTURE(kind);
    CHECK(only_joint(game).load == Approx(240).epsilon(0.03));
    CHECK(game.block().motion.pose.position.y == Approx(96).margin(0.5));
    CHECK(is_at_rest(game));
}

TEST_CASE("a joint strains for a while before it snaps, and holds what is within its strength") {
    const auto [strength, strains, snaps] = GENERATE(
        table<int, bool, bool>({{400, false, false}, {260, true, false}, {220, true, true}}));
    TestGame game =
        arena(room(8, 8),
              {block_at(3, 2, 64) +
               joint_at("chain", 4, 2.25F, fmt::format("to = [4, 0]\nstrength = {}", strength))});
    game.play("40 wait");
    CHECK((only_joint(game).strain > visible_strain) == strains);
    game.play("200 wait");
    CHECK(space_of(game).joints().empty() == snaps);
}

TEST_CASE("a runner's weight overloads a rope") {
    TestGame game = arena("P.......\n##......\n........\n........\n########",
                          {"actor_mass = 70\n" + block_at(2.05F, 1, 64, "wood") +
                           joint_at("rope", 3.05F, 1, "to = [3.05, 0]\nstrength = 120")});
    game.play("120 wait; expect joints 1; 24 right; until joints 0");
}

TEST_CASE("GBot, a blast and the pointer cut a rope, but no chain") {
    const std::string kind = GENERATE("rope", "chain");
    const std::string cut = GENERATE("30 gbot 9 0", "1 blast 240 20",
                                     "1 pointer 100 20; 1 pointer 400 20", "shoot right");
    TestGame game =
        arena("PR..........\n##..........\n" + room(12, 8),
              {.toml = block_at(6, 7, 64, "metal") + joint_at(kind, 7, 7.1F, "to = [7, 0]"),
               .mode = Mode::sandbox});
    game.play(cut);
    CAPTURE(kind, cut);
    CHECK(space_of(game).joints().empty() == (kind == "rope"));
}

TEST_CASE("a slack rope is cut where it sags, not where its ends point") {
    TestGame game =
        arena(room(12, 6, "R"), {block_at(9, 1, 32, "dirt") +
                                 joint_at("rope", 9.1F, 1.5F, "to = [3, 1.5]\nlength = 8")});
    game.play("fly 0 0; fly 6 0; fly 6 2; expect joints 1; fly 6 5; expect joints 0");
}

TEST_CASE("a joint passes to the child that holds its point, and goes with it into rubble") {
    const bool bonded = GENERATE(false, true);
    TestGame game = arena(room(12, 12), {block_at(4, 2, 128, "stone", bonded ? "bond = 'a'" : "") +
                                         joint_at("rope", 5.5F, 2.5F, "to = [5.5, 0]")});
    for (const int side : {64, 32}) {
        const Pixels point =
            Pixels::nearest(space_of(game).pose_of(only_joint(game).moving).position);
        game.play(fmt::format("1 destroy {} {}", point.x, point.y));
        CHECK(space_of(game).find(present(only_joint(game).moving.body))->fragment.side == side);
        CHECK(length(space_of(game).pose_of(only_joint(game).moving).position - point.vec()) <
              1.5F);
    }
    game.play("1 destroy 176 80; expect joints 0");
    CHECK(game.seen<event::JointSnapped>().size() == 1);
}

TEST_CASE("a motor turns always, or goes back and forth between its limits") {
    const std::string plank = "[[block]]\nat = [2, 3]\nsize = [128, 16]\n";
    TestGame wheel =
        arena(room(8, 8), {plank + joint_at("hinge", 4, 3.25F, "motor = 'always'\nspeed = -90")});
    wheel.play("365 wait");
    CHECK(travel(wheel) == Approx(-3 * pi).margin(0.05));

    TestGame flap =
        arena(room(8, 8),
              {plank +
               joint_at("hinge", 2.25F, 3.25F,
                        "motor = 'back_and_forth'\nmin_angle = -40\nmax_angle = 20\nspeed = 90")});
    for (const float end : {20.0F, -40.0F, 20.0F}) {
        flap.wait_until([&] { return std::abs(travel(flap) - radians(end)) < 0.01F; }, 200);
    }
}

TEST_CASE("a motor lifts no more than its power") {
    const int power = GENERATE(200, 300);
    TestGame game = arena(
        room(8, 8), {block_at(3, 5, 64) +
                     joint_at("slider", 4, 6,
                              fmt::format("to = [4, 3]\nmotor = 'always'\npower = {}", power))});
    game.play("240 wait");
    CHECK(travel(game) == Approx(power > 240 ? 96 : 0).margin(0.6));
}

TEST_CASE("a portcullis stays up for the seconds of its link, and then comes down") {
    TestGame game = arena(room(10, 6, "P._"),
                          {"[[block]]\nat = [6, 4]\nsize = [32, 63]\nmaterial = 'metal'\n" +
                           joint_at("slider", 6.5F, 5, "to = [6.5, 3]\nlink = 'Gate'\nspeed = 4") +
                           "[[link]]\nname = 'gate'\nplates = [[2, 5]]\nhold = 3"});
    game.play("60 wait; expect block 6 5; goto 2 5; 60 wait; goto 4 5; 150 wait; expect clear 6 5; "
              "90 wait; expect block 6 5");
    CHECK(game.seen<event::TimerTicked>().size() == 3);
}

TEST_CASE("a link with a latch stays on for good, and a timed one starts again at each press") {
    const std::string link = "[[link]]\nplates = [[2, 0]]\nshutters = [[6, 0]]\n";
    TestGame latched = arena("P._...|.\n########", {link + "latch = true"});
    latched.play("expect shut 6 0; goto 4 0; 2000 wait; expect open 6 0");
    TestGame timed = arena("P._...|.\n########", {link + "hold = 2"});
    timed.play("goto 4 0; 60 wait; goto 0 0; 80 wait; expect open 6 0; 60 wait; expect shut 6 0");
}

TEST_CASE("orders bond, pin and tie blocks, and are refused where they would do nothing") {
    TestGame game = arena(room(8, 6, "..OOO"), {.mode = Mode::sandbox});
    game.play("1 bond 0 0 40 40; 1 pin 10 10; 1 rope 70 180 90 180; 1 chain 10 10 90 10; expect "
              "structures 0; expect joints 0");
    game.play("1 bond 130 190 70 170; expect structures 1; 1 pin 70 176; 1 rope 150 176 150 10; "
              "expect joints 2");
    CHECK(space_of(game).moving_with(game.block()).size() == 3);
}

} // namespace
} // namespace kladfall
