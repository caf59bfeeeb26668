#include "support/arena.hpp"

namespace kladfall {
namespace {

bool catches_runner(TestGame& game, int ticks) {
    for (; ticks > 0 && game.runner().alive(); --ticks) {
        game.play("1 wait");
    }
    return !game.runner().alive() && game.runner().death == Death::caught;
}

TEST_CASE("a guard is slower than the runner") {
    auto game = arena(R"(
        X.P...............
        ##################)");
    game.play("120 right");
    CHECK(game.runner().alive());
    CHECK(game.feet().x - game.guard().walker.feet.x > 5 * tile_size);
    CHECK(game.guard().walker.cell().x >= 6);
}

TEST_CASE("a guard finds a path that first leads away from the runner") {
    auto game = arena(R"(
        .P#........
        ###.#####H#
        ....#....H.
        H####.X..H.
        H##########)");
    CHECK_FALSE(catches_runner(game, 900)); // a wall is no path

    auto open = arena(R"(
        .P.#.......
        H###.####H#
        H....#...H.
        ######X..H.
        ###########)");
    CHECK(catches_runner(open, 900));
}

TEST_CASE("a guard knows that it falls through a bridge and walks over one") {
    auto game = arena(R"(
        ...X...
        ##.####
        ......H
        ======H
        ......H
        P.....H
        #######)");
    CHECK(catches_runner(game, 200));

    auto over = arena(R"(
        P....X
        #====#
        #~~~~#
        ######)");
    CHECK(catches_runner(over, 200));
}

TEST_CASE("a guard takes the path that a destroyed brick opens") {
    auto game = arena(R"(
        P..B..X
        #######)");
    CHECK_FALSE(catches_runner(game, 200));
    game.play("shoot right 4");
    CHECK(catches_runner(game, 200));
}

TEST_CASE("a guard does not walk into water, or open a door") {
    auto game = arena(GENERATE("P...X\n##~##\n#####", "P.<.X\n#####", "P.G.X\n#####"));
    CHECK_FALSE(catches_runner(game, 400));
    CHECK(game.seen<event::ActorDied>().empty());
    CHECK(game.guard().walker.cell() == Cell{3, 0});
}

TEST_CASE("a guard goes round a block, and walks over one that fills a pit") {
    auto round = arena(R"(
        .......
        .H===H.
        PH.O.HX
        #######)");
    CHECK(catches_runner(round, 400));

    auto over = arena(R"(
        P....X
        ##OO##
        ######)");
    CHECK(catches_runner(over, 200));
}

TEST_CASE("bullets stagger a guard, and neither kill nor pin it") {
    auto calm = arena("P..........X\n############");
    auto under_fire = arena("P..........X\n############");
    calm.play("100 wait");
    under_fire.play("100 fire");
    CHECK(under_fire.guard().walker.feet.x > calm.guard().walker.feet.x + tile_size);
    under_fire.play("300 fire");
    CHECK(under_fire.seen<event::ActorDied>().at(0).kind == ActorKind::runner);
}

TEST_CASE("a dead guard returns at its start after five seconds, with a warning first") {
    auto game = arena(R"(
        P#X#
        ##~#
        ####)");
    game.wait_until([&] { return !game.guard().alive(); });
    CHECK(game.guard().death == Death::drowned);
    game.play("299 wait");
    CHECK(game.seen<event::GuardReturning>().size() == 1);
    CHECK_FALSE(game.guard().alive());
    game.play("1 wait");
    CHECK(game.guard().alive());
    CHECK(game.guard().walker.cell() == Cell{2, 0});
}

TEST_CASE("a closing brick kills the guard that has come to wait in its cell") {
    auto game = arena(R"(
        P......B.X
        #~########
        #######P##
        ##########)");
    // Neither runner can be reached, and the brick's cell is as near to one as a guard can get.
    game.play("shoot right 4");
    game.wait_until([&] { return !game.guard().alive(); }, 1500);
    CHECK(game.guard().death == Death::walled_in);
}

TEST_CASE("a respawned runner is immune to guards for a moment") {
    auto game = arena("PX\n##");
    game.wait_until([&] { return game.runner().lives == 4; });
    game.play("140 right");
    CHECK(game.runner().alive());
    CHECK(catches_runner(game, 20));
}

} // namespace
} // namespace kladfall
