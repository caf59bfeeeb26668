#include "sim/entities/systems.hpp"

#include "sim/entities/armament.hpp"
#include "sim/world.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

/// It hovers level with its prey, where each can hit the other, and else patrols its row.
Vec2 steer(const World& world, const Entity& flier, Vec2 velocity, float speed) {
    constexpr float stand_off = 4 * tile_size;
    constexpr float agility = 0.08F;
    Vec2 wanted{std::copysign(speed, velocity.x), (flier.home.y - flier.position.y) / tile_size};
    if (const std::optional<Vec2> target = target_of(world, flier)) {
        const Vec2 post{target->x + std::copysign(stand_off, flier.position.x - target->x),
                        target->y};
        wanted = (post - flier.position) / 16;
    }
    return lerp(velocity, normalised(wanted) * std::min(length(wanted), speed), agility);
}

void fly_on(const World& world, Entity& flier, Vec2& velocity, float speed) {
    velocity = steer(world, flier, velocity, speed);
    const Rect box = flier.hitbox.value_or(Rect{flier.position, flier.position});
    // One size for all its frames, or it could grow into a wall.
    const Vec2 half{tile_size / 2 - 2, box.size().y / 2};
    for (const Vec2 move : {Vec2{velocity.x, 0}, Vec2{0, velocity.y}}) {
        const Vec2 edge = flier.position + move + Vec2{std::copysign(half.x, move.x), half.y};
        const bool perilous =
            world.arena.drowns(cell_at(edge)) || edge.y > world.arena.bounds().max.y;
        if ((perilous && move.y >= 0) ||
            world.obstacles().sweep(Rect::around(flier.position, half), move)) {
            velocity = velocity - move * 2;
        } else {
            flier.position += move;
        }
    }
    if (world.arena.solid(cell_at(flier.position))) {
        flier.expire(); // a brick or a shutter has closed on it
    }
}

Vec2 sway_of(const Archetype& type, Tick now) {
    const float turn =
        2 * pi * static_cast<float>(now % type.sway_period) / static_cast<float>(type.sway_period);
    return {type.sway.x * std::sin(turn), type.sway.y * std::sin(2 * turn)};
}

} // namespace

void move_entities(World& world) {
    for (auto& [id, entity] : world.entities) {
        entity.previous = entity.mount ? entity.position : entity.previous;
    }
    carry_mounts(world);
    // A leader is older than its followers, so it has moved by the time that they do.
    for (auto& [id, entity] : world.entities) {
        if (entity.shot || entity.actor || entity.mount) {
            continue;
        }
        const Archetype& type = world.archetype_of(entity);
        entity.previous = entity.position;
        if (entity.follow) {
            const Entity* leader = world.find(entity.follow->leader);
            entity.position = leader != nullptr ? world.position_of(*leader) + entity.follow->offset
                                                : entity.position;
        } else if (entity.velocity) {
            fly_on(world, entity, *entity.velocity, type.speed);
        } else if (type.sway != Vec2{}) {
            entity.position = lerp(entity.position, entity.home + sway_of(type, world.tick), 0.2F);
        }
    }
}

std::optional<Rect> hitbox_of(const World& world, const Entity& entity) {
    const Archetype& type = world.archetype_of(entity);
    if (type.hitboxes.empty() || entity.shot) {
        return std::nullopt;
    }
    return Rect::around(world.position_of(entity),
                        type.hitboxes[entity.animation.frame % type.hitboxes.size()] / 2);
}

void animate_entities(World& world) {
    for (auto& [id, entity] : world.entities) {
        const Archetype& type = world.archetype_of(entity);
        Animation& animation = entity.animation;
        if (!type.sprites.empty() && ++animation.ticks >= type.sprites[0].frame_ticks) {
            animation = {(animation.frame + 1) % type.sprites[0].frames};
        }
        entity.hitbox = hitbox_of(world, entity);
    }
}

} // namespace kladfall
