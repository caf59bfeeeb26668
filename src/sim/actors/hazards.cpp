#include "sim/actors/hazards.hpp"

#include "sim/world.hpp"

namespace kladfall {
namespace {

/// A ladder is no escape from a block that comes down this fast.
bool under_falling_block(const Space& blocks, const Walker& walker) {

    return std::ranges::any_of(blocks.near(walker.box()), [&](const Body* body) {
        return body->motion.velocity_at(walker.centre()).y > tuning::crushing_speed &&
               overlaps(walker.box(), *body, contact_slack);
    });
}

void ride(Walker& walker, const Obstacles& obstacles) {
    const Body* floor = walker.standing_on ? obstacles.blocks.find(*walker.standing_on) : nullptr;
    if (floor != nullptr && floor->motion.pose != floor->previous) {
        const Vec2 carried = floor->motion.pose.to_world(floor->previous.to_local(walker.feet));
        walker.feet += obstacles.free_move(walker.box(), {carried.x - walker.feet.x, 0});
    }
}

void yield(World& world, Actor& actor) {
    const Obstacles obstacles = world.obstacles();
    Walker& walker = actor.walker;
    if (obstacles.blocked(walker.box())) {
        const bool may_go_down = !under_falling_block(obstacles.blocks, walker);
        if (const auto way = obstacles.way_out(walker.box(), tuning::block_graze, may_go_down)) {
            walker.feet += *way;
        } else if (world.tick < actor.immune_until) {
            get_clear_of_blocks(world, actor, walker.box().grown(-contact_slack));
        } else {
            kill(world, actor, Death::crushed);
            return;
        }
    }
    ride(walker, obstacles);
}

} // namespace

void yield_to_blocks(World& world) {
    world.for_each_living([&](Actor& actor) { yield(world, actor); });
}

void apply_hazards(World& world) {
    world.for_each_living([&](Actor& actor) {
        if (world.arena.drowns(cell_at(actor.walker.centre()))) {
            kill(world, actor, Death::drowned);
        } else if (actor.walker.box().min.y > world.arena.bounds().max.y) {
            kill(world, actor, Death::fell);
        }
    });
}

} // namespace kladfall
