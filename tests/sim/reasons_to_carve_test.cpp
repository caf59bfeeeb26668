#include "support/catch.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

std::string find_at(std::string_view kind, float x, float y) {
    return fmt::format("[[find]]\nkind = '{}'\nat = [{}, {}]\n", kind, x, y);
}

TEST_CASE("a find rides with its block as that falls and turns") {
    TestGame game = arena(
        room(8, 6), {block_at(3, 2, 64, "metal", "angle = 30") + find_at("gold", 4.3F, 2.6F)});
    const Vec2 inlay = game.block().motion.pose.to_local(game.world.finds.at(0).position);
    game.play("180 wait");
    CHECK(length(game.block().motion.pose.to_world(inlay) - game.world.finds.at(0).position) <
          0.01F);
    CHECK(game.world.gold_total() == 1);
}

TEST_CASE("a find that drops into water drifts to the bank, where a runner takes it") {
    TestGame game = arena("........\n........\nP.......\n###~~~~#\n###~~~~#\n########",
                          {block_at(4, 0, 32, "dirt") + find_at("gold", 4.5F, 0.5F)});
    game.play("1 destroy 144 16; 240 wait; expect gold 0; goto 2 2; 2 right; 20 wait; expect gold "
              "1; expect lives 5");
}

TEST_CASE("a find that leaves the map, loose or in its block, says so") {
    const std::string script = GENERATE("1 destroy 80 16; 120 wait", "120 wait");
    TestGame game = arena("P.O.\n#..#", {find_at("key", 2.5F, 0.5F)});
    game.play(script);
    CHECK(game.seen<event::FindLost>().size() == 1);
    CHECK(game.world.finds.at(0).state == Find::State::lost);
}

TEST_CASE("the level is lost when a precious block breaks or leaves, but a sandbox is not") {
    const std::string vase = block_at(3, 0, 32, "glass", "precious = true");
    arena("P....E\n######", {vase})
        .play("60 wait; expect playing; shoot right 3; expect lost; expect lives 5");
    arena("P....E\n##...#", {vase}).play("120 wait; expect lost");
    arena("P....E\n######", {.toml = vase, .mode = Mode::sandbox})
        .play("shoot right 3; expect clear 3 0; expect playing");
}

TEST_CASE(
    "a mounted turret fires through its own structure, falls with it, and goes with its tile") {
    TestGame game = arena(room(14, 8, "P"), {tiles_at({8, 4}, {2, 4}) +
                                             "[[mount]]\nactor = 'laser_turret'\nat = [9.5, 3.6]"});
    game.wait_until([&] { return game.hearts() < 3; });
    CHECK(game.seen<event::BulletHitBlock>().empty());

    game.play("1 destroy 272 240; 1 destroy 304 240; 60 wait");
    CHECK(game.the("laser_turret").position.y == Approx(4.6 * tile_size).margin(2));
    const Pixels seat = Pixels::nearest(game.the("laser_turret").position + Vec2{0, 24});
    game.play(fmt::format("1 destroy {} {}", seat.x, seat.y));
    CHECK(game.named("laser_turret").empty());
}

TEST_CASE("a level's own battery lasts for just its cuts, and may never refill") {
    TestGame game = arena("ROOOOOOOO\n#########", {"battery = 1.5\nrecharge = 0"});
    game.play("600 gbot 2 0");
    CHECK(game.bearing_count() == 2);
    CHECK(game.gbot().starved);

    TestGame quick = arena("RO\n##", {"recharge = 6"});
    quick.play("4 gbot 4 0; 31 wait");
    CHECK(quick.gbot().battery == 1);
}

TEST_CASE("a runner with weight slides on a slippery block, and one without does not") {
    const bool heavy = GENERATE(false, true);
    TestGame game = arena("P...........\n#..........#\n############",
                          {std::string(heavy ? "actor_mass = 70\n" : "") +
                           tiles_at({1, 1}, {10, 1}, "friction = 0.02\nanchored = true")});
    game.play("40 right");
    const float let_go = game.feet().x;
    game.play("90 wait");
    CHECK((game.feet().x - let_go > tile_size) == heavy);
    CHECK(game.runner().walker.velocity.x == 0);
}

TEST_CASE("a runner sinks a raft a little, and stays dry") {
    TestGame game =
        arena("P.....\n##~~~#\n#~~~~#\n######",
              {"actor_mass = 70\n[[block]]\nat = [2.1, 1]\nsize = [88, 32]\nmaterial = 'wood'"});
    game.play("180 wait");
    const float afloat = game.block().motion.pose.position.y;
    game.play("goto 3 0; 180 wait; expect lives 5");
    CHECK(game.block().motion.pose.position.y - afloat == Approx(3.5).margin(2));
}

TEST_CASE("a bouncy block bounces") {
    TestGame game = arena(room(4, 8), {block_at(1, 1, 32, "metal", "bounce = 0.8")});
    game.wait_until([&] { return game.block().motion.velocity.y < 0; });
    game.wait_until([&] { return game.block().motion.velocity.y > 0; });
    CHECK(game.block().motion.pose.position.y < 4.5F * tile_size);
}

TEST_CASE("a runner walks over a structure's seams without a snag, and pushes it as one") {
    TestGame plain = arena("P...........\n############");
    TestGame seamed =
        arena("P...........\n#..........#\n############", {tiles_at({1, 1}, {10, 1})});
    for (TestGame* game : {&plain, &seamed}) {
        game->play("100 right");
    }
    CHECK(seamed.feet().x == Approx(plain.feet().x).margin(0.01));

    TestGame pushing = arena(room(12, 2, "P"), {tiles_at({2, 1}, {3, 1}, "material = 'wood'")});
    pushing.play("120 right; expect structures 1; expect clear 3 1; expect block 7 1");
}

TEST_CASE("a falling structure bursts a barrel that it catches against the floor") {
    TestGame game =
        arena(room(10, 8, "....!"), {tiles_at({2, 1}, {5, 5}, "energy_threshold = 1e6")});
    game.play("60 wait");
    CHECK(game.seen<event::Blasted>().size() == 1);
}

TEST_CASE("a falling structure crushes a runner") {
    TestGame game = arena(room(8, 5, "...P"), {tiles_at({1, 0}, {5, 1}, "material = 'metal'")});
    game.play("60 wait");
    CHECK(game.seen<event::ActorDied>().at(0).cause == Death::crushed);
}

} // namespace
} // namespace kladfall
