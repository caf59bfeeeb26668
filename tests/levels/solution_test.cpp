#include "script/script_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include <set>

namespace kladfall {
namespace {

/// Without effects. A step that fails, fails the test.
World world_after(const Level& level, std::uint64_t seed, Script script) {
    World world(level, installed().catalog, seed);
    ScriptPlayer player(std::move(script));
    while (const std::optional<Inputs> inputs = player.next(world)) {
        step(world, *inputs);
    }
    CHECK(to_string(player.failure().value_or(Diagnostic{})) == to_string(Diagnostic{}));
    CHECK_FALSE(world.tampered);
    return world;
}

/// As played by one who is a little late with each thing that they set out to do.
Script hesitant(Script script, std::uint64_t seed) {
    constexpr Range<int> hesitation{1, 4}; // ticks
    Random random(seed);
    std::vector<script::Step> steps;
    int line = 0;
    for (const script::Step& step : script.steps) {
        if (std::exchange(line, step.position.line) != step.position.line &&
            !std::holds_alternative<script::Expect>(step.action)) {
            steps.push_back(
                {script::Hold{seed == 0 ? hesitation.high : random.within(hesitation)}});
        }
        steps.push_back(step);
    }
    script.steps = std::move(steps);
    return script;
}

TEST_CASE("every level's solution wins, with one hash at 20, 35, 50 and 60 FPS") {
    const Shipped one = GENERATE(from_range(shipped()));
    CAPTURE(one.name());
    std::set<std::uint64_t> hashes;
    for (const float fps : {20.0F, 35.0F, 50.0F, 60.0F}) {
        TestGame game(one.level(), installed().catalog, 0, {fps});
        game.play(one.script());
        CHECK(game.won());
        CHECK_FALSE(game.world.tampered);
        hashes.insert(state_hash(game.world));
    }
    CHECK(hashes.size() == 1);
}

TEST_CASE("every level's solution wins under par, whichever chest holds the key") {
    const Shipped one = GENERATE(from_range(shipped()));
    for (const std::uint64_t seed : seeds_for_each_key(one.level())) {
        CAPTURE(one.name(), seed);
        const World world = world_after(one.level(), seed, script_from(one.script()));
        CHECK(world.outcome == Outcome::won);
        CHECK(world.tick < one.level().par.value_or(0));
    }
}

TEST_CASE("every level can be won with all its gold and all its lives") {
    const Shipped one = GENERATE(from_range(shipped()));
    CAPTURE(one.name());
    const World world = world_after(one.level(), 0, script_from(one.script(".gold.inputs")));
    CHECK(world.outcome == Outcome::won);
    CHECK(world.gold() == std::ranges::count_if(world.arena.openables(), [&](const Openable& it) {
              return is_chest(world.arena.tile(it.cell));
          }));
    for (const Runner& runner : world.runners) {
        CHECK(runner.lives == tuning::lives);
    }
}

TEST_CASE("every level's solution wins for one who hesitates before each line of it") {
    const Shipped one = GENERATE(from_range(shipped()));
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        CAPTURE(one.name(), seed);
        const Script script = hesitant(script_from(one.script()), seed);
        CHECK(world_after(one.level(), 0, script).outcome == Outcome::won);
    }
}

} // namespace
} // namespace kladfall
