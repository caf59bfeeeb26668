#include "sim/actors/guard.hpp"

#include "sim/world.hpp"

namespace kladfall {
namespace {

constexpr Tick replan_ticks = 20;
/// Cells: several whole screens. It bounds a tick's cost in the largest maps.
constexpr int guard_search_limit = 4096;

const Runner* nearest_runner(const World& world, Vec2 from) {
    const Runner* nearest = nullptr;
    for (const Runner& runner : world.runners) {
        if (runner.alive() && (nearest == nullptr || length(runner.walker.feet - from) <
                                                         length(nearest->walker.feet - from))) {
            nearest = &runner;
        }
    }
    return nearest;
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
    const Runner* target = nearest_runner(world, walker.feet);
    // With no one to chase, or while the runner is immune, a guard does not camp on the start.
    const bool hunts = target != nullptr && world.tick >= target->immune_until;
    const Cell goal = hunts ? target->walker.cell() : guard.start;
    if (walker.cell() != guard.planned_from || world.tick >= guard.replan_at) {
        guard.planned_from = walker.cell();
        guard.replan_at = world.tick + replan_ticks;
        guard.next =
            world.pathfinder
                .find(walker, goal, {.search_limit = guard_search_limit}, world.obstacles())
                .next;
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
        }
        return;
    }
    const bool helpless = guard.staggered(world.tick) || guard.walker.stance == Stance::falling;
    walk(world, guard, helpless ? Buttons{} : chase(world, guard));
}

} // namespace kladfall
