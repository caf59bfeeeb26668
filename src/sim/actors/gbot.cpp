#include "sim/actors/gbot.hpp"

#include "sim/blocks/ropes.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

/// What is left to do once a grinder's path is known. A rope costs nothing to cut.
void finish_sweep(World& world, Rect from, Vec2 move) {
    if (world.authoritative) {
        for (const RopeHit& hit : ropes_met(world.blocks.space(), from, move)) {
            world.blocks.snap(hit.rope, hit.share, world.events);
        }
    }
    world.emit(event::GrinderSwept{from, move});
}

/// Breaks everything on the path, and the children that are on it in their turn.
void grind_freely(World& world, Rect from, Vec2 move) {
    for (bool found = world.authoritative; found;) {
        found = false;
        for (const Body* body : world.blocks.space().near(from.swept(move))) {
            if (const auto hit = sweep(from, move, *body, contact_slack)) {
                world.blocks.destroy(body->id,
                                     {from.centre() + move * hit->fraction, normalised(move)},
                                     world.events, BreakCause::ground);
                found = true;
            }
        }
    }
    finish_sweep(world, from, move);
}

/// Grinds a block if GBot can, and pays for it.
bool grind(World& world, Gbot& gbot, BodyId id, const Blow& blow) {
    const Space& space = world.blocks.space();
    const Material& material = space.material_of(*space.find(id));
    if (material.stops_gbot) {
        return false;
    }
    const float cost = grind_cost(world, material);
    if (!can_afford(world, gbot, cost)) {
        gbot.starved = true;
        return false;
    }
    if (world.authoritative) {
        gbot.battery = std::max(gbot.battery - cost, 0.0F);
        world.blocks.destroy(id, blow, world.events, BreakCause::ground);
    }
    return true;
}

/// Flies straight until something that it cannot grind stops it, and gives that.
std::optional<Obstruction> fly_straight(World& world, Gbot& gbot, Vec2 move) {
    const Rect from = gbot.box();
    std::vector<BodyId> ground;
    std::optional<Obstruction> hit;
    while (
        (hit = Obstacles{world.arena, world.blocks.space(), ground}.sweep(from, move)) &&
        hit->block &&
        grind(world, gbot, *hit->block, {gbot.position + move * hit->fraction, normalised(move)})) {
        ground.push_back(*hit->block);
    }
    const Vec2 made = hit ? move * hit->fraction : move;
    gbot.position += made;
    finish_sweep(world, from, made);
    return hit;
}

/// A brick has closed on GBot, or something that it cannot grind has come down on it.
void escape(World& world, Gbot& gbot) {
    if (const std::optional<Vec2> way = world.obstacles().way_out(gbot.box(), 1.5F * tile_size)) {
        gbot.position += *way;
    } else {
        gbot.previous = gbot.position = gbot.start;
    }
}

void fly_in_level(World& world, Gbot& gbot, Vec2 move) {
    const Rect bounds = world.arena.bounds();
    move.y = std::min(move.y, bounds.max.y - gbot.box().max.y);
    // What is left of a move that meets a wall goes along the wall.
    for (int leg = 0; leg < 2; ++leg) {
        const std::optional<Obstruction> hit = fly_straight(world, gbot, move);
        if (!hit) {
            return;
        }
        if (hit->normal == Vec2{}) {
            // A client sees the arena late, so what it is inside may be gone already.
            if (world.authoritative) {
                escape(world, gbot);
            }
            return;
        }
        world.emit(event::GbotBlocked{gbot.position - hit->normal * tuning::gbot_half_size.x,
                                      hit->normal, gbot.starved, gbot.pilot});
        move = move * (1 - hit->fraction);
        move = move - hit->normal * dot(move, hit->normal);
    }
}

} // namespace

float grind_cost(const World& world, const Material& material) {
    return material.grind_cost / world.battery.capacity;
}

bool can_afford(const World& world, const Gbot& gbot, float cost) {
    // A battery that never refills must not come a rounding error short of its last cut.
    const float rounding = world.battery.recharge == 0 ? 1e-4F : 0;
    return gbot.battery >= cost - rounding;
}

void step_gbot(World& world, Gbot& gbot, Pixels move) {
    gbot.previous = gbot.position;
    gbot.starved = false;
    gbot.battery = std::min(gbot.battery + tuning::battery_refill * world.battery.recharge /
                                               world.battery.capacity,
                            1.0F);
    if (world.mode == Mode::level) {
        fly_in_level(world, gbot, move.vec());
        return;
    }
    const Rect from = gbot.box();
    gbot.position = world.arena.bounds()
                        .grown(-tuning::gbot_half_size.x)
                        .nearest_to(gbot.position + move.vec());
    grind_freely(world, from, gbot.position - gbot.previous);
}

void step_pointer(World& world, std::optional<Pixels> pointer) {
    constexpr Vec2 tip{2, 2};
    if (pointer && world.mode == Mode::sandbox) {
        const Vec2 from = world.pointer.value_or(*pointer).vec();
        grind_freely(world, Rect::around(from, tip), pointer->vec() - from);
    }
    world.pointer = pointer;
}

} // namespace kladfall
