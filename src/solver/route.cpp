#include "solver/route.hpp"

#include "script/script_player.hpp"

namespace kladfall {

RouteTrace trace_route(Scenario scenario, Script script, const MustStop& must_stop) {
    constexpr Tick an_hour = 3600 * Tick{ticks_per_second};
    script.record.apply_to(scenario);
    World world = scenario.first_world();
    ScriptPlayer player(std::move(script));
    RouteTrace trace;
    for (std::optional<Inputs> inputs;
         world.tick < an_hour && !must_stop() && (inputs = player.next(world));) {
        step(world, *inputs);
        if (world.runners.empty()) {
            continue;
        }
        const Walker& walker = world.runners[0].walker;
        if (trace.path.empty() || length(walker.centre() - trace.path.back()) >= 8) {
            trace.path.push_back(walker.centre());
        }
        if (world.runners[0].last_shot == world.tick) {
            trace.shots.emplace_back(walker.centre(), Vec2{static_cast<float>(walker.facing), 0});
        }
    }
    trace.failure = player.failure();
    trace.wins = world.outcome == Outcome::won && !trace.failure && !world.tampered;
    trace.ticks = world.tick;
    return trace;
}

} // namespace kladfall
