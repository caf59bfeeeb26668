#include "sim/actors/weight.hpp"

#include "physics/buoyancy.hpp"
#include "sim/world.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// kg that one actor may put on a block. Water here is so light that a whole actor would sink any
/// raft, so on one it weighs only a part of what the raft can still carry.
float most_load(const Space& space, const Body& floor, float actor_mass) {
    constexpr float share = 0.6F;
    const Bulk bulk = space.bulk_of(floor);
    const float spare = water_density * bulk.area / (tile_size * tile_size) - bulk.mass;
    const auto is_wet = [&](BodyId id) {
        return afloat(*space.find(id), space.terrain()).has_value();
    };
    const bool raft = spare > 0 && !space.is_jointed(floor) &&
                      std::ranges::any_of(space.moving_with(floor), is_wet);
    return raft ? std::min(actor_mass, share * spare) : actor_mass;
}

void press_on_floor(World& world, const Walker& walker) {
    // The force stands in for a mass, so it must not drive a light block down faster than a fall.
    constexpr float weightless_speed = 5 * tile_size;
    constexpr float unmoved_ratio = 50; // so a much heavier block can sleep under an actor
    const Space& space = world.blocks.space();
    const Body* floor = walker.standing_on ? space.find(*walker.standing_on) : nullptr;
    if (floor == nullptr || floor->mobility != Mobility::free) {
        return;
    }
    const Vec2 point = nearest_on_outline(floor->world_outline, walker.feet);
    const float pressing =
        std::clamp(1 - floor->motion.velocity_at(point).y / weightless_speed, 0.0F, 1.0F);
    const bool wakes =
        space.bulk_of(*floor).mass < unmoved_ratio * world.actor_mass || space.is_jointed(*floor);
    world.blocks.press(floor->id, most_load(space, *floor, world.actor_mass) * gravity * pressing,
                       point, wakes);
}

} // namespace

void press_on_blocks(World& world) {
    if (world.actor_mass > 0) {
        world.for_each_living([&](const Actor& actor) { press_on_floor(world, actor.walker); });
    }
}

} // namespace kladfall
