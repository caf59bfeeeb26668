#include "support/arena.hpp"

namespace kladfall {
namespace {

/// A runner on each side of one brick.
TestGame crossfire() {
    return arena(R"(
        #P..B..P#
        #########)");
}

void shoot_from(TestGame& game, Side side) {
    game.play(side == Side::left ? "1 fire; 20 wait" : "1 p2 left; 1 p2 fire; 20 wait");
}

TEST_CASE("every order of hits from the left and the right removes the nearest quarter") {
    const unsigned order = GENERATE(range(0U, 16U));
    auto game = crossfire();
    std::string expected = "IIII";
    for (unsigned shot = 0; shot < 4; ++shot) {
        const Side side = (order >> shot & 1U) == 0 ? Side::left : Side::right;
        const std::size_t quarter = side == Side::left ? expected.find('I') : expected.rfind('I');
        const float stop = 128 + 8 * static_cast<float>(quarter + (side == Side::left ? 0 : 1));
        CAPTURE(order, shot, expected);

        const Brick& brick = *game.world.arena.brick({4, 0});
        CHECK(brick.stop_x(side) == stop);
        CHECK(brick.quarters() == expected); // asking did not hit it
        CHECK(brick.solid());

        shoot_from(game, side);
        expected[quarter] = 'D';
        CHECK(game.seen<event::BulletHitCell>().back().point.x == stop);
        CHECK(game.brick({4, 0}) == expected);
    }
    CHECK_FALSE(game.world.arena.solid({4, 0}));
}

TEST_CASE("a brick blocks the runner until its last quarter is gone") {
    auto game = arena(R"(
        #P.B.E#
        #######)");
    game.play("shoot right 3; 60 right");
    CHECK(game.brick({3, 0}) == "DDDI");
    CHECK(game.runner().walker.box().max.x == Approx(96));

    game.play("shoot right 1; 60 right");
    CHECK(game.won());
}

TEST_CASE("a damaged brick carries actors over its whole cell") {
    auto game = arena(R"(
        #.....#
        #PHB###
        ###.###)");
    game.play("shoot right 3; goto 3 0; 30 wait");
    CHECK(game.brick({3, 1}) == "DDDI");
    CHECK(game.feet().y == 32);
}

TEST_CASE("partial damage never heals") {
    auto game = crossfire();
    game.play("shoot right 3; 3000 wait");
    CHECK(game.brick({4, 0}) == "DDDI");
}

TEST_CASE("a destroyed brick regrows on the exact ticks, and forgets its damage") {
    auto game = crossfire();
    shoot_from(game, Side::right);
    game.play("shoot right 3");
    const Brick& brick = *game.world.arena.brick({4, 0});
    REQUIRE(brick.destroyed_at == game.world.tick);

    const Tick destroyed = game.world.tick;
    const auto stage_at = [&](Tick age) {
        game.wait_until([&] { return game.world.tick == destroyed + age; });
        return brick.regrow_stage(game.world.tick).value_or(-1);
    };
    CHECK(stage_at(0) == 0);
    CHECK(stage_at(359) == 0);
    CHECK(stage_at(360) == 1);
    CHECK(stage_at(719) == 1);
    CHECK(stage_at(720) == 2);
    CHECK(stage_at(1079) == 2);
    CHECK(stage_at(1080) == 3);
    CHECK(stage_at(1319) == 3);
    CHECK(game.seen<event::BrickClosing>().empty());
    CHECK(stage_at(1320) == 3);
    CHECK(game.seen<event::BrickClosing>().size() == 1);
    CHECK(stage_at(1439) == 3);
    CHECK_FALSE(game.world.arena.solid({4, 0}));
    CHECK(stage_at(1440) == -1);
    CHECK(game.world.arena.solid({4, 0}));
    CHECK(game.brick({4, 0}) == "IIII");

    shoot_from(game, Side::right);
    CHECK(game.brick({4, 0}) == "IIID");
}

TEST_CASE("a regrowing brick stops no bullet at any stage") {
    auto game = arena(R"(
        #PBB#
        #####)");
    game.play("shoot right 4");
    for (const char* behind : {"DIII", "DDII", "DDDI", "DDDD"}) {
        game.play("shoot right 1; 360 wait");
        CHECK(game.brick({3, 0}) == behind);
    }
}

TEST_CASE("no bullet is fast enough to tunnel, and the earliest hit wins") {
    auto game = arena(R"(
        #..B.O.B#
        #########)");
    const float speed = GENERATE(1.0F, 14.0F, 200.0F, 5000.0F);
    game.launch_bullet({40, 16}, {speed, 0});
    game.wait_until([&] { return game.named("bullet").empty(); });
    CHECK(game.brick({3, 0}) == "DIII");
    CHECK(game.brick({7, 0}) == "IIII");
    CHECK(game.seen<event::BulletHitBlock>().empty());
}

TEST_CASE("a guard or a block in front of a brick takes the bullet") {
    auto game = arena(GENERATE("#P....XB#\n#########", "#P....OB#\n#########"));
    game.play("shoot right 1");
    CHECK(game.brick({7, 0}) == "IIII");
    CHECK(game.seen<event::BulletHitArmour>().size() + game.seen<event::BulletHitBlock>().size() ==
          1);
}

TEST_CASE("a slanted shot stops on a quarter's top or bottom and does no damage") {
    auto game = arena(R"(
        .....
        ..B..
        .....)");
    const float down = GENERATE(1.0F, -1.0F);
    const Vec2 from{70, 48 - down * 40};
    game.launch_bullet(from, {4, down * 12});
    game.wait_until([&] { return game.named("bullet").empty(); });
    CHECK(game.seen<event::BulletHitCell>().at(0).point.y == Approx(48 - down * 16));
    CHECK(game.brick({2, 1}) == "IIII");
}

TEST_CASE("a slanted shot flies through the damaged quarters") {
    auto game = arena(R"(
        .....
        .PB..
        ##.##)");
    game.play("shoot right 3");
    game.launch_bullet({66, 8}, {1, 12});
    game.wait_until([&] { return game.named("bullet").empty(); });
    CHECK(game.seen<event::BulletHitCell>().size() == 3);
}

TEST_CASE("a closing brick") {
    auto game = arena(R"(
        #P.B..#
        #######)");
    game.play("shoot right 4");
    const auto close = [&] {
        game.wait_until([&] { return game.world.arena.solid({3, 0}); }, 1440);
    };

    SECTION("kills an actor whose centre is inside it") {
        game.play("goto 3 0");
        close();
        CHECK_FALSE(game.runner().alive());
        CHECK(game.runner().death == Death::walled_in);
    }
    SECTION("nudges out one that it only grazes") {
        while (game.runner().walker.box().max.x < 102) {
            game.play("1 right; 3 wait");
        }
        REQUIRE(game.feet().x < 96);
        close();
        CHECK(game.runner().alive());
        CHECK(game.runner().walker.box().max.x == Approx(96).margin(1));
        CHECK_FALSE(game.world.obstacles().blocked(game.runner().walker.box()));
    }
}

TEST_CASE("a closing brick shatters the block in its cell and spares the one on top") {
    auto game = arena(R"(
        #..O#
        #..O#
        #P.B#
        #####)");
    game.play("shoot right 4; 200 wait");
    REQUIRE(game.bearing_count() == 2);
    game.play("1300 wait; expect block 3 1; expect clear 3 2");
    CHECK(game.bearing_count() == 1);
}

} // namespace
} // namespace kladfall
