#include "script/random_player.hpp"
#include "support/arena.hpp"
#include "support/random_level.hpp"

namespace kladfall {
namespace {

TEST_CASE("random play never leaves a living actor inside something solid") {
    const int seed = GENERATE(range(0, 60));
    Level level = random_level(seed);
    for (const char* name : {"drone", "buckshot_turret", "laser_pickup"}) {
        const auto column = static_cast<int>(2 + 4 * level.spawns.size());
        level.spawns.push_back(
            {present(installed().catalog.cast.archetypes.find(name)), {column, 4}});
    }
    World world(level, installed().catalog, seed);
    RandomPlayer player(seed);
    int trapped = 0;
    int falling_in_place = 0;
    while (world.tick < 1800 && world.outcome == Outcome::playing && trapped == 0) {
        step(world, player.next());
        world.for_each_living([&](const Actor& actor) {
            const Walker& walker = actor.walker;
            trapped += world.obstacles().blocked(walker.box().grown(-0.1F)) ? 1 : 0;
            const bool hangs = walker.stance == Stance::falling && walker.feet == walker.previous &&
                               walker.velocity.y == tuning::top_fall_speed;
            falling_in_place += hangs ? 1 : 0;
        });
    }
    CAPTURE(seed, world.tick);
    CHECK(trapped == 0);
    CHECK(falling_in_place == 0);
}

TEST_CASE("the same level, seed and inputs give the same hash on every tick") {
    const int seed = GENERATE(range(100, 105));
    World first(random_level(seed), installed().catalog, seed);
    World second(random_level(seed), installed().catalog, seed);
    RandomPlayer player(seed);
    while (first.tick < 600 && first.outcome == Outcome::playing) {
        const std::uint64_t before = state_hash(first);
        const Inputs inputs = player.next();
        step(first, inputs);
        step(second, inputs);
        REQUIRE(state_hash(first) == state_hash(second));
        REQUIRE(state_hash(first) != before);
    }
}

TEST_CASE("the hash tells apart worlds that differ in one thing") {
    const auto hash_after = [](const char* script) {
        auto game = arena("B.P.R.O\n#######");
        game.play(script);
        return state_hash(game.world);
    };
    const std::uint64_t idle = hash_after("40 wait");
    CHECK(hash_after("40 wait") == idle);
    CHECK(hash_after("1 right; 39 wait") != idle);
    CHECK(hash_after("1 gbot 1 0; 39 wait") != idle);
    CHECK(hash_after("39 wait; 1 fire") != idle);
}

} // namespace
} // namespace kladfall
