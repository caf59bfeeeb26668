#include "support/arena.hpp"

namespace kladfall {
namespace {

float damage_to(const Body& block) {
    return block.fragment.destructible.max_health - block.fragment.destructible.health;
}

TEST_CASE("a blast deals max_damage * (1 - distance / radius), and pushes outward") {
    const auto [distance, damage] =
        GENERATE(table<int, float>({{14, 700}, {56, 400}, {98, 100}, {113, 0}, {140, 0}}));
    const int side = GENERATE(-1, 1);
    auto game = arena("...........\n.....M.....\n###########");
    game.play(fmt::format("1 blast {} 48", 176 - side * (16 + distance)));
    CHECK(damage_to(game.block()) == Approx(damage).margin(1));
    CHECK((game.block().motion.velocity.x * static_cast<float>(side) > 1) == (damage > 0));
}

TEST_CASE("walls and bricks shield from a blast, even a brick that it destroys") {
    auto game = arena(GENERATE("M#...M\n######", "MB...M\n######"));
    game.play("1 blast 80 16");
    CHECK(damage_to(game.block(0)) == 0);
    CHECK(damage_to(game.block(1)) > 0);
}

TEST_CASE("barrels chain, one after another, as far as each reaches the next") {
    auto game = arena("P....!..!..!.........!\n######################");
    std::vector<Tick> blasts;
    game.after_each_tick = [&] {
        blasts.resize(game.seen<event::Blasted>().size(), game.world.tick);
    };
    game.play("shoot right 2");
    CHECK(game.seen<event::FuseLit>().empty());
    game.play("shoot right 1; 120 wait; expect block 21 0");
    REQUIRE(blasts.size() == 3);
    CHECK(blasts[0] < blasts[1]);
    CHECK(blasts[1] < blasts[2]);
}

TEST_CASE("a barrel goes off at GBot's touch, and from a fall of three tiles but not of two") {
    auto touched = arena("R.!\n###");
    touched.play("20 gbot 4 0");
    CHECK(touched.seen<event::Blasted>().size() == 1);
    auto dropped = arena("!#.\n.#!\n.#.\n.#.\n###");
    dropped.play("90 wait; expect clear 0 3; expect block 2 3");
    CHECK(dropped.seen<event::Blasted>().size() == 1);
}

TEST_CASE("a blast chips bricks from the side that it comes from") {
    auto game = arena("B.....B\n#######");
    game.play("1 blast 104 16");
    CHECK(game.brick({0, 0}) == "IIDD");
    CHECK(game.brick({6, 0}) == "DIII");
}

TEST_CASE("a blast takes hearts by its distance, kills guards, and spares those behind a wall") {
    const auto [x, hearts] = GENERATE(table<int, int>({{110, 2}, {80, 1}, {40, 0}, {150, 3}}));
    auto open = arena("P.....\n######");
    open.play(fmt::format("1 blast {} 16", x));
    CHECK(open.hearts() == hearts);

    auto walled = arena("P#..X\n#####");
    walled.play("1 blast 70 16");
    CHECK(walled.hearts() == 3);
    CHECK_FALSE(walled.guard().alive());
}

TEST_CASE("a blast leaves a crater in a hill, and throws the rubble") {
    auto game = arena("...........\n...........\n%%%%%%%%%%%\n%%%%%%%%%%%\n%%%%%%%%%%%\n"
                      "%%%%%%%%%%%\n%%%%%%%%%%%\n###########");
    game.play("1 blast 176 60; 20 wait; expect clear 5 3; expect block 0 2; expect block 5 6");
    int thrown_up = 0;
    game.effects.rubble.for_each([&](const Fragment&, const Motion& motion) {
        thrown_up += motion.pose.position.y < 64 ? 1 : 0;
    });
    CHECK(thrown_up > 5);
}

} // namespace
} // namespace kladfall
