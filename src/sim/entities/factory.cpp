#include "sim/entities/factory.hpp"

#include "sim/entities/systems.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

Entity built(const World& world, EntityId id, ArchetypeId type, Vec2 position) {
    const Archetype& from = world.catalog->cast.archetypes[type];
    Entity entity{id, type, from.team, position, position, position, world.tick};
    if (from.health > 0) {
        entity.health = {from.health, from.health, from.shows_health};
    }
    if (from.weapon && from.effect != CollisionEffect::arm) {
        entity.armament = {*from.weapon};
        // An enemy gives the player a moment, at the start and when it comes into play.
        entity.armament->ready_at =
            world.tick + (from.team == Team::players ? 0 : ticks_per_second);
    }
    if (from.effect != CollisionEffect::none) {
        entity.contact = {from.effect, from.damage};
    }
    if (from.speed > 0) {
        entity.velocity = Vec2{-from.speed, 0};
    }
    entity.hitbox = hitbox_of(world, entity);
    return entity;
}

Entity& add_entity(World& world, ArchetypeId type, Vec2 position) {
    const EntityId id{world.entities_made++};
    world.emit(event::EntityCreated{position, type});
    return world.entities[id] = built(world, id, type, position);
}

void add_parts(World& world, const Entity& leader) {
    for (const auto& [type, offset] : world.archetype_of(leader).parts) {
        Entity& part = add_entity(world, type, leader.position + offset);
        part.follow = {leader.id, offset};
    }
}

} // namespace

Entity& spawn(World& world, ArchetypeId type, Vec2 position) {
    Entity& entity = add_entity(world, type, position);
    add_parts(world, entity);
    return entity;
}

Entity& spawn_shot(World& world, ArchetypeId type, Team team, Vec2 from, Vec2 velocity) {
    Entity& shot = add_entity(world, type, from);
    shot.shot = true;
    shot.team = team;
    shot.velocity = velocity;
    shot.health = Health{};
    shot.hitbox.reset();
    return shot;
}

void change_phases(World& world) {
    for (auto& [id, entity] : world.entities) {
        const Archetype& type = world.archetype_of(entity);
        if (!type.next_phase || !entity.health || entity.actor || entity.spent() ||
            entity.health->now > type.phase_health || !entity.hurt ||
            entity.hurt->at != world.tick) {
            continue;
        }
        for (auto& [other_id, other] : world.entities) {
            if (other.follow && other.follow->leader == id) {
                other.expire();
            }
        }
        Entity next = built(world, id, *type.next_phase, entity.position);
        next.home = entity.home;
        next.health = entity.health;
        next.hurt = entity.hurt;
        next.mount = entity.mount;
        entity = next;
        world.emit(event::EntityCreated{entity.position, entity.type});
        add_parts(world, entity);
    }
}

} // namespace kladfall
