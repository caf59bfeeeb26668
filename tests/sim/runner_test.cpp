#include "support/arena.hpp"

#include <set>

namespace kladfall {
namespace {

TEST_CASE("the runner fires four shots a second, the way it faces") {
    auto game = arena(R"(
        ...P...
        #######)");
    game.play("120 fire; 1 left; 1 fire");
    const auto shots = game.seen<event::ShotFired>();
    REQUIRE(shots.size() == 9);
    CHECK(shots.front().direction == Vec2{1, 0});
    CHECK(shots.back().direction == Vec2{-1, 0});
}

TEST_CASE("a press of fire is remembered for six ticks of reloading") {
    const auto shots_after = [](const char* script) {
        auto game = arena("P..\n###");
        game.play(script);
        return game.seen<event::ShotFired>().size();
    };
    CHECK(shots_after("1 fire; 8 wait; 1 fire; 30 wait") == 2);
    CHECK(shots_after("1 fire; 7 wait; 1 fire; 30 wait") == 1);
}

TEST_CASE("the runner fires from a ladder but not while falling") {
    auto game = arena(R"(
        PH
        .H
        .H
        .H
        .H
        ##)");
    game.play("15 fire");
    CHECK(game.seen<event::ShotFired>().empty());
    game.play("goto 1 2; 1 fire");
    CHECK(game.seen<event::ShotFired>().size() == 1);
}

TEST_CASE("chests give their gold once") {
    auto game = arena(R"(
        P$$.
        ####)");
    game.play("40 right; 40 left; 40 right; expect gold 2");
    CHECK_FALSE(game.runner().has_key);
}

TEST_CASE("the seed picks the one key chest that holds the key") {
    std::set<int> holders;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        auto game = arena("PK$KK\n#####", {.seed = seed});
        game.play("60 right; expect key; expect gold 4");
        auto chests = game.seen<event::ChestOpened>();
        std::erase_if(chests, [](const event::ChestOpened& chest) { return !chest.held_key; });
        REQUIRE(chests.size() == 1);
        holders.insert(chests[0].cell.x);
    }
    CHECK(holders == std::set{1, 3, 4});
}

TEST_CASE("the gate opens only to a runner who has the key") {
    auto game = arena(R"(
        KP.GE
        #####)");
    game.play("60 right; expect at 2 0; 40 left; 60 right");
    CHECK(game.won());
}

TEST_CASE("a one-way door opens in its direction only, and then stays open") {
    auto game = arena(R"(
        .>.P.>.
        #######)");
    game.play("60 left; expect at 2 0; 80 right; expect at 6 0; 80 left");
    CHECK(game.runner_cell() == Cell{2, 0});

    auto mirrored = arena(R"(
        .<P<.
        #####)");
    mirrored.play("60 right; expect at 2 0; 60 left");
    CHECK(mirrored.runner_cell() == Cell{0, 0});
}

TEST_CASE("the exit is entered from any side") {
    const auto [map, script] =
        GENERATE(table<const char*, const char*>({{"PE\n##", "20 right"},
                                                  {"EP\n##", "20 left"},
                                                  {"P\n.\nE\n#", "40 wait"},
                                                  {"#E\nPH\n##", "10 right; 30 up"}}));
    auto game = arena(map);
    game.play(script);
    CHECK(game.won());
}

TEST_CASE("water and the drop below the map each take a life") {
    const auto [map, cause] = GENERATE(
        table<const char*, Death>({{"P..\n#~#\n###", Death::drowned}, {"P..\n#.#", Death::fell}}));
    auto game = arena(map);
    game.play("12 right; 40 wait; expect lives 4");
    CHECK(game.runner().death == cause);
}

TEST_CASE("the runner respawns at its start, and the arena keeps its state") {
    auto game = arena(R"(
        BP$..
        ###~#
        #####)");
    game.play("shoot left 1; 30 right");
    game.wait_until([&] { return !game.runner().alive(); });
    game.wait_until([&] { return game.runner().alive(); });
    game.play("expect at 1 0; expect lives 4; expect gold 1; expect brick 0 0 IIID");
    CHECK(game.runner().immune_until > game.world.tick);
}

TEST_CASE("the level is lost with the fifth life, and then stands still") {
    auto game = arena("P\n~\n#");
    game.play("2000 wait; expect lost; expect lives 0");
    CHECK(game.seen<event::ActorDied>().size() == 5);
    const std::uint64_t hash = state_hash(game.world);
    game.step({});
    CHECK(state_hash(game.world) == hash);
}

TEST_CASE("a runner whose start is under a block respawns on top of it") {
    auto game = arena(R"(
        .O..
        ....
        ....
        .P..
        ###~
        ####)");
    game.play("40 right");
    game.wait_until([&] { return game.runner().lives == 4; });
    CHECK(game.runner_cell() == Cell{1, 2});
    CHECK(game.bearing_count() == 1);
}

} // namespace
} // namespace kladfall
