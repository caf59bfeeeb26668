#include "sim/entities/armament.hpp"

#include "sim/entities/factory.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

bool in_sight(const Arena& arena, Vec2 from, Vec2 to) {
    const int steps = static_cast<int>(length(to - from) / 6) + 1;
    for (int step = 1; step < steps; ++step) {
        const Cell cell =
            cell_at(lerp(from, to, static_cast<float>(step) / static_cast<float>(steps)));
        if (arena.solid(cell) && info_of(arena.tile(cell)).opener != Opener::shots) {
            return false;
        }
    }
    return true;
}

void step_armament(World& world, const Entity& enemy, Armament& armament) {
    const Weapon& weapon = world.catalog->cast.weapons[armament.weapon];
    const Vec2 position = world.position_of(enemy);
    const std::optional<Vec2> target = target_of(world, enemy);
    const bool locked = armament.charge > 0 && weapon.wind_up - armament.charge < aim_lock;
    if (target && !locked && *target != position) {
        armament.aim = normalised(*target - position);
    }
    if (armament.charge == 0 && (!target || world.tick < armament.ready_at)) {
        return;
    }
    if (armament.charge == 0) {
        world.emit(event::WindingUp{position, armament.weapon});
    }
    if (armament.charge++ >= weapon.wind_up) {
        fire(world, enemy, armament);
    }
}

} // namespace

std::optional<Vec2> target_of(const World& world, const Entity& enemy) {
    const Vec2 position = world.position_of(enemy);
    std::optional<Vec2> nearest;
    float reach = world.archetype_of(enemy).range;
    for (const Runner& runner : world.runners) {
        const Vec2 centre = runner.walker.centre();
        if (runner.alive() && world.tick >= runner.immune_until &&
            length(centre - position) <= reach && in_sight(world.arena, position, centre)) {
            nearest = centre;
            reach = length(centre - position);
        }
    }
    return nearest;
}

Vec2 heading_of(const Weapon& weapon, Vec2 aim, int shot) {
    const float share = weapon.count > 1
                            ? static_cast<float>(shot) / static_cast<float>(weapon.count - 1) - 0.5F
                            : 0;
    return rotated(aim, weapon.spread * share);
}

void fire(World& world, const Entity& shooter, Armament& armament) {
    const Archetype& type = world.archetype_of(shooter);
    const Weapon& weapon = world.catalog->cast.weapons[armament.weapon];
    const Vec2 position = world.position_of(shooter);
    for (int i = 0; i < weapon.count && world.authoritative; ++i) {
        // From the middle of the body, so that a shot cannot start beyond what it touches.
        Entity& shot = spawn_shot(world, weapon.shot, shooter.team, position,
                                  heading_of(weapon, armament.aim, i) * weapon.speed);
        shot.fired_from = shooter.mount ? shooter.mount->body : std::nullopt;
    }

    world.emit(event::ShotFired{position + armament.aim * type.muzzle, armament.aim,
                                armament.weapon, shooter.id, ++armament.shots_fired});
    armament.charge = 0;
    armament.ready_at = world.tick + weapon.reload;
    if (armament.ammo && --*armament.ammo <= 0) {
        armament.ammo.reset();
        armament.weapon = type.weapon.value_or(armament.weapon);
        world.emit(event::AmmoSpent{position});
    }
}

void step_armaments(World& world) {
    for (auto& [id, entity] : world.entities) {
        if (entity.armament && entity.team == Team::enemies && !entity.spent()) {
            step_armament(world, entity, *entity.armament);
        }
    }
}

} // namespace kladfall
