#include "support/arena.hpp"

namespace kladfall {
namespace {

/// A room with this many empty rows over its floor.
std::string shaft(int rows, int width = 12) {
    std::string map;
    for (int row = 0; row < rows; ++row) {
        map += std::string(width, '.') + "\n";
    }
    return map + std::string(width, '#');
}

TEST_CASE("blocks of every size rest where they are placed") {
    const int side = GENERATE(4, 8, 16, 32, 64, 128, 256);
    auto game = arena(shaft(8), {block_at(2, 8 - static_cast<float>(side) / tile_size, side)});
    game.play("120 wait");
    CHECK(game.squares_by_side() == std::map<int, int>{{side, 1}});
    CHECK(game.bearing_count() == (side >= 32 ? 1 : 0));
    const auto stays = [&](const Fragment& fragment, const Motion& motion) {
        CHECK(bounds(Piece{fragment, motion}.shape()).max.y == Approx(256).margin(0.3));
    };
    game.effects.rubble.for_each(stays);
    CHECK(game.moving_rubble() == 0);
    if (side >= 32) {
        stays(game.block().fragment, game.block().motion);
        CHECK_FALSE(game.block().awake);
    }
}

TEST_CASE("a tall stack stands") {
    auto game = arena(".O.\n.O.\n.O.\n.O.\n.O.\n.O.\n.O.\n.O.\n###");
    game.play("300 wait");
    CHECK(length(game.block().motion.pose.position - Vec2{48, 16}) < 1.5F);
}

TEST_CASE("a bridge is a floor for blocks, and a ladder's top is not") {
    auto game = arena(R"(
        .O.O.
        .....
        .=.H.
        ...H.
        #####)");
    game.play("120 wait; expect block 1 1");
    CHECK(cell_at(game.block(1).motion.pose.position) == Cell{3, 3});
}

TEST_CASE("the runner stands on a block and falls when it goes") {
    auto game = arena(R"(
        .P.
        RO.
        ###)");
    game.play("60 wait");
    CHECK(game.feet().y == Approx(32).margin(0.3));
    game.play("3 gbot 4 0; 40 wait");
    CHECK(game.feet().y == 64);
}

TEST_CASE("a pushed block slides over seams, bricks, bridges and sunken blocks") {
    auto game = arena(R"(
        PO................
        ###BB#==#OO#B=####
        ##################)");
    game.play("480 right");
    CHECK(cell_at(game.block().motion.pose.position) == Cell{17, 0});
    CHECK(game.runner_cell() == Cell{16, 0});
}

TEST_CASE("a pushed block drops cleanly into a one-tile shaft, however the push is timed") {
    const int first_push = GENERATE(range(20, 64, 3));
    const char* block = GENERATE("O", "C");
    auto game = arena(std::string("P") + block + R"(....
###.##
###.##
######)");
    game.play(std::to_string(first_push) + " right; 40 wait");
    while (game.block().motion.pose.position.y < 20 && game.world.tick < 400) {
        game.play("1 right");
    }
    game.play("60 wait");
    CAPTURE(first_push, block);
    CHECK(length(game.block().motion.pose.position - Cell{3, 2}.centre()) < 0.5F);
}

TEST_CASE("two blocks that are pushed together both drop into a gap") {
    const int run_up = GENERATE(range(0, 8));
    const char floor = GENERATE('#', 'B', '=');
    const char* pair = GENERATE("OO", "CO", "CC");
    const auto map = [&](std::string_view top, std::string_view gap, std::string_view bottom) {
        return fmt::format("P{}{}{}\n{}{}\n{}{}", pair, std::string(run_up, '.'), top,
                           std::string(run_up + 3, floor), gap, std::string(run_up + 3, '#'),
                           bottom);
    };
    CAPTURE(run_up, floor, pair);
    const int x = run_up + 3;
    SECTION("one on the other, beside a wall") {
        auto game = arena(map(".#", ".#", ".#") + "\n" + std::string(x + 2, '#'));
        game.play(fmt::format("400 right; expect block {0} 1; expect block {0} 2", x));
    }
    SECTION("side by side") {
        auto game = arena(map("....", "..##", "####"));
        game.play(fmt::format("400 right; expect block {} 1; expect block {} 1", x, x + 1));
    }
}

TEST_CASE("two stones that are pushed together both sink in a well") {
    const int run_up = GENERATE(range(0, 6));
    const char* pair = GENERATE("OO", "MO", "OM");
    const std::string floor(run_up + 3, '#');
    auto game =
        arena(fmt::format("P{0}{1}..\n{2}~#\n{2}~#\n{2}##", pair, std::string(run_up, '.'), floor));
    CAPTURE(run_up, pair);
    for (int tick = 0; tick < 900 && game.runner_cell().x < run_up + 2; ++tick) {
        game.play("1 right");
    }
    game.play(fmt::format("180 wait; expect block {0} 1; expect block {0} 2", run_up + 3));
}

TEST_CASE("the runner can push two stone blocks but not a large one") {
    auto two = arena("POO....\n#######");
    two.play("200 right; expect block 6 0");
    CHECK(two.runner_cell() == Cell{4, 0});

    auto large = arena(".......\nP......\n#######", {block_at(1, 0, 64)});
    large.play("200 right");
    CHECK(large.runner_cell() == Cell{0, 1});
}

TEST_CASE("wood floats, stone sinks, and either can be stood on") {
    auto wood = arena(R"(
        PC.....
        ###~###
        ###~###
        #######)");
    wood.play("50 right; 200 wait");
    CHECK(bounds(wood.block().world_outline).min.y == Approx(32).margin(2));
    wood.play("goto 6 0; expect lives 5");

    auto stone = arena(R"(
        POO....
        ####~##
        ####~##
        #######)");
    stone.play("66 right; 120 wait; expect block 4 2; 24 right; 120 wait; expect block 4 1");
    stone.play("goto 6 0");
    CHECK(stone.runner().lives_left() == 5);
}

TEST_CASE("a crate pushed into a well is not pinned by a runner who keeps pushing") {
    auto game = arena(R"(
        .......
        PC....E
        ###~###
        ##~~~##
        #######)");
    game.play("300 right; expect lives 5");
    CHECK(game.won());
}

TEST_CASE("a falling block crushes an actor, on the floor or on a ladder") {
    auto game = arena(GENERATE(".O.\n...\n...\n.P.\n###", ".O.\n...\n...\n#X#\n###",
                               ".O.\n...\n...\n.P.\n.H.\n.H.\n.H.\n.H.\n###"));
    game.play("45 wait");
    CHECK(game.seen<event::ActorDied>().at(0).cause == Death::crushed);
}

TEST_CASE("a falling block that only grazes an actor shoves it aside") {
    auto game = arena("....\n....\n....\n.P..\n####", {block_at(1.65F, 0, 32)});
    game.play("90 wait");
    CHECK(game.runner().lives_left() == 5);
    CHECK(game.feet().x < 44);
}

TEST_CASE("a block that leaves the arena is freed") {
    auto game = arena(".O.\n...\n#.#", {block_at(1.2F, 1, 16)});
    game.play("120 wait");
    CHECK(game.effects.block_count(game.world) == 0);
    CHECK(game.seen<event::Destroyed>().empty());
}

/// Whether a stone block breaks when it meets the floor at this velocity, in m/s.
bool breaks_at(int side, Vec2 velocity) {
    auto game = arena(shaft(9, 60), {block_at(1, 9 - static_cast<float>(side) / tile_size, side)});
    game.play("10 wait");
    const Body& block = game.block();
    game.world.blocks.nudge(block.id, velocity * (tile_size * block.fragment.mass),
                            block.motion.pose.position);
    game.play("10 wait");
    return !game.seen<event::Destroyed>().empty();
}

TEST_CASE("a block breaks past its energy threshold, so a child needs twice the speed") {
    const Material& stone = material("stone");
    float speed = std::sqrt(2 * stone.energy_threshold / (stone.density * 64));
    for (const int side : {256, 128, 64, 32}) {
        CAPTURE(side, speed);
        CHECK_FALSE(breaks_at(side, {0, speed * 0.98F}));
        CHECK(breaks_at(side, {0, speed * 1.02F}));
        speed *= 2;
    }
}

TEST_CASE("a fast block that only slides does not break") {
    CHECK_FALSE(breaks_at(64, {40, 0}));
}

TEST_CASE("a resting block breaks when it is struck hard enough") {
    const auto broken_by = [](const char* striker) {
        auto game = arena(shaft(3), {block_at(2, 2, 32, "wood") + block_at(2, 1, 32, striker)});
        const Body& top = game.block(1);
        game.world.blocks.nudge(top.id, {0, 18 * tile_size * top.fragment.mass},
                                top.motion.pose.position);
        game.play("1 wait");
        const auto struck = game.seen<event::BlockStruck>().at(0);
        const float reduced = 1 / (1 / material("wood").density + 1 / material(striker).density);
        CHECK(struck.strain * material("wood").energy_threshold ==
              Approx(reduced * 18 * 18 / 2 * material(striker).impact_factor));
        return game.world.blocks.space().find(BodyId{0}) == nullptr;
    };
    CHECK(broken_by("metal"));
    CHECK_FALSE(broken_by("stone"));
}

TEST_CASE("two hits in one tick give four children, not eight") {
    auto game = arena(shaft(6), {block_at(2, 2, 128)});
    const BodyId id = game.block().id;
    game.world.blocks.destroy(id, {}, game.world.events);
    game.world.blocks.destroy(id, {}, game.world.events);
    CHECK(game.bearing_count() == 4);

    auto on_two_piers = arena(".....\n.....\n.....\n.....\n.....\n.....\n.....\n.....\n##.##",
                              {block_at(0.5F, 0, 128)});
    on_two_piers.wait_until([&] { return on_two_piers.bearing_count() != 1; });
    CHECK(on_two_piers.squares_by_side() == std::map<int, int>{{64, 4}});
}

TEST_CASE("dirt stays up over a tunnel, and falls once it is cut loose") {
    auto game = arena(R"(
        .......
        ..%%%..
        R.%%%..
        #######)");
    game.play("fly 3 2; 60 wait; expect block 2 1; expect block 3 1; expect clear 3 2");
    CHECK(game.seen<event::BlockStruck>().empty());
    game.play("fly 6 2; 90 wait");
    CHECK_FALSE(game.seen<event::BlockStruck>().empty());
    CHECK_FALSE(game.world.obstacles().block_in(Cell{2, 1}.rect().grown(-8)));
    CHECK_FALSE(game.world.obstacles().block_in(Cell{3, 1}.rect().grown(-8)));
}

} // namespace
} // namespace kladfall
