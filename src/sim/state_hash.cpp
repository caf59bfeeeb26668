#include "base/hasher.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

void hash_actor(Hasher& hash, const Actor& actor) {
    const Walker& w = actor.walker;
    hash.add(actor.died_at, actor.immune_until, w.feet, w.velocity, w.stance, w.facing,
             w.standing_on, w.vertical_first, w.remembered_vertical, w.memory_left,
             w.held.horizontal(), w.held.vertical(), w.held.fire);
}

void hash_arena(Hasher& hash, const Arena& arena) {
    for (const Cell cell : arena.tiles().cells()) {
        hash.add(arena.tile(cell));
    }
    hash.add(arena.key_cell());
    for (const Brick& brick : arena.bricks()) {
        hash.add(brick.damaged_left, brick.damaged_right, brick.destroyed_at);
    }
    for (const Openable& openable : arena.openables()) {
        hash.add(openable.opened_at);
    }
}

void hash_blocks(Hasher& hash, const Blocks& blocks) {
    for (const auto& [id, body] : blocks.space().bodies()) {
        const Motion& motion = body.motion;
        hash.add(id, body.mobility, body.awake, body.fragment.material, body.fragment.mass,
                 body.fragment.destructible.health, body.fragment.style, motion.pose.position,
                 motion.pose.angle, motion.velocity, motion.spin);
        for (const Vec2 corner : body.fragment.outline) {
            hash.add(corner);
        }
    }
    for (const auto& [id, ticks_left] : blocks.pushing().guided()) {
        hash.add(id, ticks_left);
    }
    for (const auto& [id, ticks_left] : blocks.fuses()) {
        hash.add(id, ticks_left);
    }
}

} // namespace

std::uint64_t state_hash(const World& world) {
    Hasher hash;
    hash.add(world.mode, world.tick, world.outcome, world.destructions, world.tampered,
             world.random.state());
    hash_arena(hash, world.arena);
    hash_blocks(hash, world.blocks);
    for (const Circuit& circuit : world.circuits) {
        hash.add(circuit.open);
        for (const Circuit::Plate& plate : circuit.plates) {
            hash.add(plate.pressed);
        }
    }
    for (const Runner& runner : world.runners) {
        hash_actor(hash, runner);
        hash.add(runner.lives, runner.hearts, runner.gold, runner.has_key, runner.last_shot,
                 runner.fire_memory, runner.hurt_until);
    }
    for (const Guard& guard : world.guards) {
        hash_actor(hash, guard);
        hash.add(guard.staggered_at, guard.planned_from, guard.next, guard.replan_at);
    }
    if (world.gbot) {
        hash.add(world.gbot->position, world.gbot->battery);
    }
    if (world.pointer) {
        hash.add(world.pointer->x, world.pointer->y);
    }
    for (const Bullet& bullet : world.bullets) {
        hash.add(bullet.position, bullet.velocity);
    }
    return hash.value();
}

} // namespace kladfall
