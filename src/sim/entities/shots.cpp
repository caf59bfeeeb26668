#include "sim/entities/systems.hpp"

#include "sim/arena/bricks_in_play.hpp"
#include "sim/blocks/ropes.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

/// A shot's way during one tick.
struct Path {
    Vec2 from;
    Vec2 move;

    template <typename Target>
    [[nodiscard]] std::optional<SweepHit> trace(const Target& target) const {
        return sweep({from, from}, move, target, 0);
    }

    [[nodiscard]] Rect extent() const { return Rect{from, from}.swept(move).grown(1); }
};

/// Unlike an actor, a shot flies through a brick's damaged quarters.
std::optional<Obstruction> first_obstruction(const World& world, const Entity& shot, Path path) {
    std::optional<Obstruction> earliest;
    for (const Cell cell : cells_under(path.extent())) {
        if (world.arena.solid(cell)) {
            const Brick* brick = world.arena.brick(cell);
            const Rect target = brick != nullptr ? brick->intact_rect() : cell.rect();
            keep_earliest(earliest, path.trace(target.corners()), std::nullopt, cell);
        }
    }
    for (const Body* body : world.blocks.space().near(path.extent())) {
        if (!is_carrier(world, shot, *body)) {
            keep_earliest(earliest, path.trace(*body), body->id);
        }
    }
    return earliest;
}

void hit_cell(World& world, const Obstruction& hit, Vec2 point, Vec2 direction) {
    const Brick* brick = world.arena.brick(hit.cell);
    if (brick == nullptr || hit.normal.y != 0) { // a quarter's top and bottom take no damage
        world.emit(event::BulletHitCell{point, direction, hit.cell});
        return;
    }
    const Side from = direction.x > 0 ? Side::left : Side::right;
    world.emit(event::BulletHitCell{{brick->stop_x(from), point.y}, direction, hit.cell});
    chip_brick(world, hit.cell, from, tuning::bullet_force);
}

void hit_block(World& world, BodyId block, const Entity& shot, Vec2 direction) {
    world.emit(event::BulletHitBlock{shot.position, direction, *world.blocks.space().find(block)});
    world.blocks.nudge(block, direction * tuning::bullet_impulse, shot.position);
    world.blocks.damage(block, world.archetype_of(shot).block_damage,
                        {shot.position, direction, tuning::bullet_force}, world.events);
}

void hit_entity(World& world, Entity& victim, const Entity& shot, Vec2 direction) {
    if (world.archetype_of(victim).armoured) {
        world.emit(event::BulletHitArmour{shot.position, direction});
        if (Guard* guard = victim.actor ? world.guard(*victim.actor) : nullptr) {
            guard->stagger(world.tick);
        }
    } else if (shot.contact) {
        harm(world, victim, shot.contact->damage, direction, Death::shot);
    }
}

void fly_shot(World& world, Entity& shot, const std::vector<Entity*>& targets) {
    const Path path{shot.position, shot.velocity.value_or(Vec2{})};
    const std::optional<Obstruction> hit = first_obstruction(world, shot, path);
    float fraction = hit ? hit->fraction : 1;
    Entity* victim = nullptr;
    for (Entity* target : targets) {
        const Rect box = target->hitbox.value_or(Rect{});
        const bool near =
            opposes(shot.team, target->team) && !target->spent() && box.overlaps(path.extent());
        const std::optional<SweepHit> touch = near ? path.trace(box.corners()) : std::nullopt;
        if (touch && touch->fraction < fraction) {
            fraction = touch->fraction;
            victim = target;
        }
    }
    shot.previous = shot.position;
    const std::vector<RopeHit> ropes =
        ropes_met(world.blocks.space(), {path.from, path.from}, path.move * fraction);
    if (!ropes.empty()) {
        shot.position += path.move * (fraction * ropes[0].fraction);
        world.blocks.snap(ropes[0].rope, ropes[0].share, world.events);
        shot.expire();
        return;
    }
    shot.position += path.move * fraction;

    const Vec2 direction = normalised(path.move);
    if (victim != nullptr) {
        hit_entity(world, *victim, shot, direction);
    } else if (hit && hit->block) {
        hit_block(world, *hit->block, shot, direction);
    } else if (hit) {
        hit_cell(world, *hit, shot.position, direction);
    }
    if (victim != nullptr || hit) {
        shot.expire();
    }
}

} // namespace

void step_shots(World& world) {
    std::vector<Entity*> shots;
    std::vector<Entity*> targets;
    for (auto& [id, entity] : world.entities) {
        if (entity.shot || entity.hitbox) {
            (entity.shot ? shots : targets).push_back(&entity);
        }
    }
    for (Entity* shot : shots) {
        fly_shot(world, *shot, targets);
    }
}

} // namespace kladfall
