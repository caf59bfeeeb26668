#include "sim/actors/bullet.hpp"

#include "sim/arena/bricks_in_play.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

template <typename Target>
std::optional<SweepHit> trace(const Bullet& bullet, const Target& target) {
    return sweep({bullet.position, bullet.position}, bullet.velocity, target, 0);
}

/// Unlike an actor, a bullet flies through a brick's damaged quarters.
std::optional<Obstruction> first_obstruction(const World& world, const Bullet& bullet) {
    const Rect path = Rect{bullet.position, bullet.position}.swept(bullet.velocity).grown(1);
    std::optional<Obstruction> earliest;
    for (const Cell cell : cells_under(path)) {
        if (world.arena.solid(cell)) {
            const Brick* brick = world.arena.brick(cell);
            const Rect target = brick != nullptr ? brick->intact_rect() : cell.rect();
            keep_earliest(earliest, trace(bullet, target.corners()), std::nullopt, cell);
        }
    }
    for (const Body* body : world.blocks.space().near(path)) {
        keep_earliest(earliest, trace(bullet, *body), body->id);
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

/// False once the bullet has ended.
bool fly(World& world, Bullet& bullet) {
    const std::optional<Obstruction> hit = first_obstruction(world, bullet);
    float fraction = hit ? hit->fraction : 1;
    Guard* victim = nullptr;
    for (Guard& guard : world.guards) {
        const auto touch =
            guard.alive() ? trace(bullet, guard.walker.box().corners()) : std::nullopt;
        if (touch && touch->fraction < fraction) {
            fraction = touch->fraction;
            victim = &guard;
        }
    }

    bullet.previous = bullet.position;
    bullet.position += bullet.velocity * fraction;
    const Vec2 direction = normalised(bullet.velocity);
    if (victim != nullptr) {
        victim->stagger(world.tick);
        world.emit(event::BulletHitGuard{bullet.position, direction});
    } else if (hit && hit->block) {
        world.emit(event::BulletHitBlock{bullet.position, direction,
                                         *world.blocks.space().find(*hit->block)});
        world.blocks.nudge(*hit->block, direction * tuning::bullet_impulse, bullet.position);
        world.blocks.damage(*hit->block, tuning::bullet_damage,
                            {bullet.position, direction, tuning::bullet_force}, world.events);
    } else if (hit) {
        hit_cell(world, *hit, bullet.position, direction);
    }
    return victim == nullptr && !hit && world.arena.bounds().grown(1).contains(bullet.position);
}

} // namespace

void step_bullets(World& world) {
    std::size_t flying = 0;
    for (Bullet& bullet : world.bullets) {
        if (fly(world, bullet)) {
            world.bullets[flying++] = bullet;
        }
    }
    world.bullets.resize(flying);
}

} // namespace kladfall
