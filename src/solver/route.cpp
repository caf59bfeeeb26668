#include "solver/route.hpp"

#include "script/script_player.hpp"

namespace kladfall {

Traced trace_route(const Scenario& scenario, Script script) {
    constexpr Tick an_hour = 3600 * Tick{ticks_per_second};
    Level level = scenario.level;
    level.add_runners_up_to(script.record.players);
    World world(level, *scenario.catalog, script.record.seed.value_or(scenario.seed));
    ScriptPlayer player(std::move(script));
    Traced traced;
    for (std::optional<Inputs> inputs; world.tick < an_hour && (inputs = player.next(world));) {
        step(world, *inputs);
        if (world.runners.empty()) {
            continue;
        }
        const Walker& walker = world.runners[0].walker;
        if (traced.path.empty() || length(walker.centre() - traced.path.back()) >= 8) {
            traced.path.push_back(walker.centre());
        }
        if (world.runners[0].last_shot == world.tick) {
            traced.shots.emplace_back(walker.centre(), Vec2{static_cast<float>(walker.facing), 0});
        }
    }
    traced.failure = player.failure();
    traced.wins = world.outcome == Outcome::won && !traced.failure && !world.tampered;
    traced.ticks = world.tick;
    return traced;
}

} // namespace kladfall
