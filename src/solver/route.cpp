#include "solver/route.hpp"

#include "script/script_player.hpp"

namespace kladfall {

namespace {

void extend(std::vector<Vec2>& points, Vec2 point, float spacing) {
    if (points.empty() || length(point - points.back()) >= spacing) {
        points.push_back(point);
    }
}

void trace_tick(RouteTrace& trace, const World& world) {
    const Runner& runner = world.runners[0];
    const Vec2 centre = runner.walker.centre();
    const Vec2 way{static_cast<float>(runner.walker.facing), 0};
    extend(trace.path, centre, 8);
    if (runner.last_shot == world.tick) {
        trace.shots.emplace_back(centre, way);
    }
    if (runner.walker.pushing &&
        (trace.pushes.empty() || length(centre - trace.pushes.back().first) >= tile_size)) {
        trace.pushes.emplace_back(centre, way);
    }
    if (!world.gbots.empty()) {
        extend(trace.flight, world.gbots[0].position, 8);
    }
    for (const Event& any : world.events) {
        const auto* destroyed = std::get_if<event::Destroyed>(&any);
        if (const BrokenBlock* block = destroyed != nullptr ? destroyed->block() : nullptr;
            block != nullptr && block->cause == BreakCause::ground) {
            extend(trace.cuts,
                   destroyed->blow.position + destroyed->blow.direction * tuning::gbot_half_size.x,
                   12);
        }
    }
}

} // namespace

RouteTrace trace_route(Scenario scenario, Script script, const MustStop& must_stop) {
    constexpr Tick an_hour = 3600 * Tick{ticks_per_second};
    script.record.apply_to(scenario);
    World world = scenario.first_world();
    ScriptPlayer player(std::move(script));
    RouteTrace trace;
    for (std::optional<Inputs> inputs;
         world.tick < an_hour && !must_stop() && (inputs = player.next(world));) {
        step(world, *inputs);
        if (!world.runners.empty()) {
            trace_tick(trace, world);
        }
    }
    trace.failure = player.failure();
    trace.wins = world.outcome == Outcome::won && !trace.failure && !world.tampered;
    trace.ticks = world.tick;
    return trace;
}

} // namespace kladfall
