#include "script/random_player.hpp"
#include "script/script_player.hpp"
#include "solver/prospect.hpp"
#include "solver/reach.hpp"
#include "support/random_level.hpp"
#include "support/shipped.hpp"

namespace kladfall {
namespace {

TEST_CASE("the game tells a pit with no way out from one that costs a life") {
    const auto [map, prospect] = GENERATE(
        table<std::string, Prospect>({{"E.P..\n####.\n###..\n#####", Prospect::stuck},
                                      {"E.P..\n####.\n##...\n##~##", Prospect::needs_a_death},
                                      {"E.P..\n####.\n##B..\n#####", Prospect::needs_a_death},
                                      {"E.P..\n#H##.\n#H...\n#####", Prospect::unknown},
                                      {"E.P..\n#H##.\n#HB..\n#####", Prospect::unknown}}));
    CAPTURE(map);
    auto game = arena(map);
    CHECK(prospect_of(game.world) == Prospect::unknown);
    game.play("40 right; 20 wait");
    CHECK(prospect_of(game.world) == prospect);
}

TEST_CASE("a pit of one tile is noticed, though a big stone lies above it") {
    auto game = arena(".......\nEP.....\n##.####\n#######", {block_at(5, 0, 64)});
    game.play("20 right; 30 wait");
    CHECK(prospect_of(game.world) == Prospect::needs_a_death);
}

TEST_CASE("on the last life, a way that costs one is no way") {
    auto game = arena("E.P..\n####.\n##...\n##~##");
    for (int deaths = 1; deaths < tuning::lives; ++deaths) {
        game.play("40 right; 20 wait; 30 left; 100 wait");
    }
    game.play("40 right; 20 wait");
    REQUIRE(game.runner().lives == 1);
    CHECK(prospect_of(game.world) == Prospect::stuck);
}

TEST_CASE("no tick of a winning script is called stuck, nor said to need a death") {
#ifdef KLADFALL_SANITIZE
    constexpr Tick stride = 37; // the plain build looks at every tick
#else
    constexpr Tick stride = 1;
#endif
    const Shipped one = GENERATE(from_range(shipped()));
    for (const char* ending : {".inputs", ".gold.inputs"}) {
        World world = one.scenario.first_world();
        ScriptPlayer player(script_from(one.script(ending)));
        std::optional<Tick> despaired;
        while (const std::optional<Inputs> inputs = player.next(world)) {
            step(world, *inputs);
            const Prospect prospect =
                world.tick % stride == 0 ? prospect_of(world) : Prospect::unknown;
            const bool died =
                std::ranges::any_of(world.runners, [](const Runner& r) { return !r.alive(); });
            despaired = prospect == Prospect::needs_a_death ? std::optional(world.tick) : despaired;
            despaired = died ? std::nullopt : despaired;
            if (prospect == Prospect::stuck) {
                FAIL(one.name() << ending << " is called stuck at tick " << world.tick);
            }
        }
        CAPTURE(one.name(), ending);
        CHECK(world.outcome == Outcome::won);
        CHECK(despaired.value_or(0) == 0);
    }
}

TEST_CASE("random play never does what an earlier moment of it was said to rule out") {
    const int seed = GENERATE(range(0, 150));
    Level level = random_level(seed);
    level.runners.resize(1);
    level.blocks.resize(seed % 3 == 0 ? level.blocks.size() : 0);
    level.guards.resize(seed % 2 == 0 ? level.guards.size() : 0);
    level.spawns.resize(seed % 5 == 0 ? level.spawns.size() : 0);
    World world(level, installed().catalog, seed);
    std::vector<Reach> this_life;
    int checks = 0;
    for (RandomPlayer player(seed); world.tick < 900 && world.outcome == Outcome::playing;) {
        const Runner& runner = world.runners[0];
        if (world.tick % 29 == 0 && runner.alive()) {
            this_life.emplace_back(world, Reach::Deaths::none);
        }
        step(world, player.next());
        const Cell cell = cell_at(runner.walker.centre());
        for (const Reach& reach : this_life) {
            ++checks;
            const bool stands = runner.alive() && runner.walker.stance == Stance::standing;
            if (stands ? !reach.includes(cell) : !runner.alive() && !reach.includes_a_danger()) {
                FAIL("seed " << seed << ", tick " << world.tick << ": the runner is at " << cell);
            }
        }
        if (!runner.alive()) {
            this_life.clear();
        }
    }
    CHECK(checks > 0);
}

} // namespace
} // namespace kladfall
