#include "support/arena.hpp"

namespace kladfall {
namespace {

TEST_CASE("a shutter stands open only while its plate is held down") {
    auto game = arena("P_...|.\n#######");
    game.play("expect shut 5 0; goto 1 0; expect open 5 0; 90 right; expect shut 5 0");
    CHECK(game.runner_cell() == Cell{4, 0});
}

TEST_CASE("a bearing block or a guard holds a plate, and rubble does not") {
    const auto opens = [](const std::string& map, const std::string& blocks = "") {
        auto game = arena(map, {blocks});
        game.play("60 wait");
        return !game.world.arena.solid({2, 1});
    };
    CHECK(opens("C#.\n_#|\n###"));
    CHECK(opens("X#.\n_#|\n###"));
    CHECK_FALSE(opens(".#.\n_#|\n###", block_at(0.25F, 0, 16, "metal")));
}

TEST_CASE("a shutter crushes nothing: it waits until its way is clear") {
    auto game = arena("P_|..\n#####");
    game.play(
        "goto 1 0; goto 2 0; 60 wait; expect open 2 0; goto 4 0; expect shut 2 0; expect lives 5");
    CHECK(game.seen<event::ShuttersMoved>().size() == 2);
}

TEST_CASE("a plate works only the shutters of its link") {
    auto game = arena("|.P_._.|\n########", {"[[link]]\nplates = [[5, 0]]\nshutters = [[0, 0]]"});
    game.play("goto 3 0; expect open 7 0; expect shut 0 0");
    game.play("goto 5 0; expect shut 7 0; expect open 0 0");
    CHECK(game.world.circuits.size() == 2);
}

TEST_CASE("a trapdoor drops a pillar on a guard") {
    auto game = arena(R"(
        ....#.#
        ....#.#
        P._.#|#
        #####.#
        #####.#
        #####X#
        #######)",
                      {block_at(5.25F, 0, 32, "stone", "shape = 'pillar'")});
    game.play("30 wait");
    CHECK(game.guard().alive());
    game.play("goto 2 2; 60 wait");
    CHECK(game.guard().death == Death::crushed);
}

TEST_CASE("a pushed cart coasts on, and holds the plate where it stops") {
    auto game = arena("P.U..._#|\n#########");
    game.play("40 right; 240 wait; expect open 8 0");
    CHECK(game.runner_cell().x < 5);
}

} // namespace
} // namespace kladfall
