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

void hash_block(Hasher& hash, const Body& body, const Rules& rules) {
    const Motion& motion = body.motion;
    hash.add(body.id, body.mobility, body.awake, body.fragment.material, body.fragment.mass,
             body.fragment.destructible.health, body.fragment.style, motion.pose.position,
             motion.pose.angle, motion.velocity, motion.spin);
    for (const Vec2 corner : body.fragment.outline) {
        hash.add(corner);
    }
    if (rules.complete_hash) {
        const Lineage& lineage = body.fragment.lineage;
        const Destructible& wear = body.fragment.destructible;
        hash.add(lineage.root, lineage.bits, lineage.path, body.fragment.energy_threshold,
                 wear.max_health, wear.threshold, wear.multiplier, body.upright,
                 motion.pose == body.previous);
    }
}

void hash_attachment(Hasher& hash, const Attachment& attachment) {
    hash.add(attachment.body, attachment.point);
}

/// It adds nothing for a level that has no structure and no joint.
void hash_structures(Hasher& hash, const Space& space) {
    for (const auto& [id, structure] : space.structures()) {
        hash.add(id, structure.members.size(), structure.members[0], structure.anchors);
    }
    for (const auto& [id, joint] : space.joints()) {
        hash.add(id, joint.kind, joint.length, joint.strength, joint.motor_speed, joint.returning,
                 joint.paused, joint.load, joint.strain, joint.fatigue);
        hash_attachment(hash, joint.moving);
        hash_attachment(hash, joint.base);
    }
}

void hash_entity(Hasher& hash, const World& world, const Entity& e) {
    hash.add(e.id, e.type, e.team, world.position_of(e), e.home, e.born, e.shot, e.actor,
             e.velocity, e.animation.frame, e.animation.ticks, world.immune_until(e), e.waited);
    if (e.mount || e.fired_from) {
        hash.add(e.fired_from);
        hash_attachment(hash, e.mount.value_or(Attachment{}));
    }
    if (e.follow) {
        hash.add(e.follow->leader, e.follow->offset);
    }
    if (e.health) {
        hash.add(e.health->now, e.health->most);
    }
    if (const std::optional<Armament>& a = e.armament) {
        hash.add(a->weapon, a->ammo, a->ready_at, a->charge, a->aim);
    }
}

void hash_arena(Hasher& hash, const Arena& arena) {
    hash.add(arena.layout(), arena.key_cell());
    for (const Brick& brick : arena.bricks()) {
        if (brick.damaged_left + brick.damaged_right > 0) {
            hash.add(brick.cell, brick.damaged_left, brick.damaged_right, brick.destroyed_at);
        }
    }

    for (const Openable& openable : arena.openables()) {
        hash.add(openable.opened_at);
    }
}

} // namespace

void Blocks::hash_into(Hasher& hash, const Rules& rules, RestingBlocks resting) const {
    if (resting == RestingBlocks::hashed) {
        for (const auto& [id, body] : space_.bodies()) {
            hash_block(hash, body, rules);
        }
    } else {
        hash.add(space_.bodies().size());
        for (const Body* body : space_.movable()) {
            if (body->awake) {
                hash.add(body->id, body->fragment.destructible.health, body->motion.pose.position,
                         body->motion.pose.angle);
            }
        }
    }
    hash_structures(hash, space_);
    for (const Crack& crack : cracks_) {
        hash.add(crack.member, crack.point, crack.direction, crack.energy);
    }
    for (const auto& [id, ticks_left] : pushing_.guided()) {
        hash.add(id, ticks_left);
    }
    for (const auto& [id, ticks_left] : fuses_) {
        hash.add(id, ticks_left);
    }
    if (rules.complete_hash) {
        hash.add(space_.next_id(), loosened_.size(), blasts_.size());
        for (const Rect area : loosened_) {
            hash.add(area.min, area.max);
        }
        for (const auto& [centre, blast] : blasts_) {
            hash.add(centre, blast.radius, blast.max_damage, blast.impulse);
        }
    }
}

std::uint64_t state_hash(const World& world, RestingBlocks resting) {
    Hasher hash;
    hash.add(world.mode, world.tick, world.outcome, world.destructions, world.tampered,
             world.rewound, world.entities_made, world.random.state());
    hash_arena(hash, world.arena);
    world.blocks.hash_into(hash, world.rules, resting);
    for (const Circuit& circuit : world.circuits) {
        hash.add(circuit.open);
        if (circuit.released_at) {
            hash.add(*circuit.released_at);
        }
        for (const Circuit::Plate& plate : circuit.plates) {
            hash.add(plate.pressed);
        }
    }
    for (const Find& find : world.finds) {
        hash.add(find.kind, find.state, find.position, find.fall_speed);
        hash_attachment(hash, find.inlay.value_or(Attachment{}));
    }
    for (const Runner& runner : world.runners) {
        hash_actor(hash, runner);
        hash.add(runner.lives, runner.gold, runner.has_key, runner.away, runner.last_shot,
                 runner.fire_memory);
    }
    for (const Guard& guard : world.guards) {
        hash_actor(hash, guard);
        hash.add(guard.staggered_at, guard.planned_from, guard.next, guard.replan_at);
    }
    for (const Gbot& gbot : world.gbots) {
        hash.add(gbot.position, gbot.battery);
    }
    if (world.pointer) {
        hash.add(world.pointer->x, world.pointer->y);
    }
    for (const auto& [id, entity] : world.entities) {
        hash_entity(hash, world, entity);
    }
    return hash.value();
}

} // namespace kladfall
