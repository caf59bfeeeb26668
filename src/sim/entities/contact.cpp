#include "sim/entities/systems.hpp"

#include "sim/world.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

void capture(World& world, Entity& victim) {
    if (victim.actor && victim.health && world.tick >= world.actor_of(victim)->immune_until) {
        victim.health->now = 0;
        victim.health->cause = Death::caught;
    }
}

void touch(World& world, Entity& giver, Contact contact, Entity& taker) {
    const std::optional<WeaponId> gift = world.archetype_of(giver).weapon;
    if (contact.effect == CollisionEffect::damage) {
        harm(world, taker, contact.damage,
             normalised(world.position_of(taker) - world.position_of(giver)), Death::shot);
    } else if (contact.effect == CollisionEffect::capture) {
        capture(world, taker);
    } else if (contact.effect == CollisionEffect::arm && taker.armament && gift) {
        const int kept = taker.armament->weapon == gift ? taker.armament->ammo.value_or(0) : 0;
        taker.armament->weapon = *gift;
        taker.armament->ammo = std::min(kept + world.catalog->cast.weapons[*gift].ammo, 999);
        giver.expire();
    } else if (contact.effect == CollisionEffect::heal && taker.health &&
               taker.health->now < taker.health->most) {
        taker.health->now = std::min(taker.health->now + contact.damage, taker.health->most);
        giver.expire();
    }
}

} // namespace

void harm(World& world, Entity& victim, int damage, Vec2 direction, Death cause) {
    if (!victim.health || victim.spent() || damage <= 0 ||
        world.tick < world.immune_until(victim)) {
        return;
    }
    victim.health->now = std::max(victim.health->now - damage, 0);
    victim.health->cause = cause;
    victim.hurt = {world.tick, world.tick + world.archetype_of(victim).immunity};
    if (!victim.spent()) {
        world.emit(event::EntityHurt{world.position_of(victim), direction, victim.type});
    }
}

void apply_contacts(World& world) {
    // Each pair has a player in it, and there are few of those.
    for (auto& [id, player] : world.entities) {
        if (player.team != Team::players || !player.hitbox) {
            continue;
        }
        // Smaller than the hitbox, so that what looks like a near miss does no harm.
        const Rect core = player.hitbox->grown(-4);
        for (auto& [other_id, other] : world.entities) {
            if (other.spent() || player.spent() || !other.hitbox || !other.hitbox->overlaps(core)) {
                continue;
            }
            if (other.contact && opposes(other.team, player.team)) {
                touch(world, other, *other.contact, player);
            }
            if (player.contact && opposes(player.team, other.team)) {
                touch(world, player, *player.contact, other);
            }
        }
    }
}

void crush_entities(World& world) {
    for (auto& [id, entity] : world.entities) {
        const Archetype& type = world.archetype_of(entity);
        if (type.crush_damage == 0 || !entity.hitbox) {
            continue;
        }
        int heaviest = 0;
        for (const Body* body : world.blocks.space().near(*entity.hitbox)) {
            if (body->motion.velocity.y > tuning::crushing_speed &&
                !is_carrier(world, entity, *body) && overlaps(*entity.hitbox, *body, 0)) {
                heaviest = std::max({heaviest, 1,
                                     static_cast<int>(std::lround(
                                         world.blocks.space().bulk_of(*body).size() / tile_size))});
            }
        }
        harm(world, entity, heaviest * type.crush_damage, {0, 1}, Death::crushed);
        if (type.boss && !entity.mount) {
            world.blocks.clear(*entity.hitbox, world.events);
        }
    }
}

} // namespace kladfall
