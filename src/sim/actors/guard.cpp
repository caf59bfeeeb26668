#include "sim/actors/guard.hpp"

#include "sim/world.hpp"

namespace kladfall {
namespace {

constexpr Tick replan_ticks = 20;
/// Cells: several whole screens. It bounds a tick's cost in the largest maps.
constexpr int guard_search_limit = 4096;

/// The cells of the runners to hunt, the nearest first. An immune runner is left alone, so that no
/// guard camps on its start.
std::vector<Cell> targets_of(const World& world, Vec2 from) {
    std::vector<const Runner*> runners;
    for (const Runner& runner : world.runners) {
        if (runner.alive()) {
            runners.push_back(&runner);
        }
    }
    std::ranges::stable_sort(runners, {},
                             [&](const Runner* r) { return length(r->walker.feet - from); });
    std::vector<Cell> cells;
    for (const Runner* runner : runners) {
        if (world.tick >= runner->immune_until &&
            (world.rules.guards_choose_targets || runner == runners[0])) {
            cells.push_back(runner->walker.cell());
        }
    }
    return cells;
}

/// The next cell toward the first target that can be reached, or else toward the nearest, or home.
Cell next_step(World& world, const Guard& guard) {
    const auto route_to = [&](Cell goal) {
        return world.pathfinder.find(guard.walker, goal, {.search_limit = guard_search_limit},
                                     world.obstacles());
    };
    std::optional<Cell> toward_nearest;
    for (const Cell target : targets_of(world, guard.walker.feet)) {
        const Route route = route_to(target);
        if (route.arrives) {
            return route.next;
        }
        toward_nearest = toward_nearest.value_or(route.next);
    }
    return toward_nearest ? *toward_nearest : route_to(guard.start).next;
}

/// Guards that took the same path would merge into one figure, so the later one hangs back.
bool overlaps_leader(const World& world, const Guard& guard) {
    for (const Guard* other = world.guards.data(); other != &guard; ++other) {
        if (other->alive() && other->next == guard.next &&
            other->walker.feet != other->walker.previous &&
            other->walker.box().overlaps(guard.walker.box())) {
            return true;
        }
    }
    return false;
}

Buttons chase(World& world, Guard& guard) {
    const Walker& walker = guard.walker;
    if (walker.cell() != guard.planned_from || world.tick >= guard.replan_at) {
        guard.planned_from = walker.cell();
        guard.replan_at = world.tick + replan_ticks;
        guard.next = next_step(world, guard);
    }
    return overlaps_leader(world, guard) ? Buttons{} : head_for(walker, guard.next);
}

} // namespace

void step_guard(World& world, Guard& guard) {
    if (guard.died_at) {
        const Tick left = *guard.died_at + tuning::guard_respawn - world.tick;
        if (left == tuning::guard_warning) {
            world.emit(event::GuardReturning{guard.start});
        } else if (left <= 0) {
            respawn(world, guard);
            world.pathfinder.forget_dead_ends(); // it may have shattered blocks to make room
        }
        return;
    }
    const bool helpless = guard.staggered(world.tick) || guard.walker.stance == Stance::falling;
    walk(world, guard, helpless ? Buttons{} : chase(world, guard));
}

} // namespace kladfall
