#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

/// Ticks before an enemy's shot in which its aim no longer follows, so that it can be dodged.
inline constexpr Tick aim_lock = 20;

/// The middle of the nearest runner that an enemy can see. It sees through bricks and blocks.
[[nodiscard]] std::optional<Vec2> target_of(const World& world, const Entity& enemy);

/// The direction of one shot of a fan.
[[nodiscard]] Vec2 heading_of(const Weapon& weapon, Vec2 aim, int shot);
/// Fires an entity's weapon along its aim. With its last round it goes back to its own weapon.
void fire(World& world, const Entity& shooter, Armament& armament);

/// The armament system: enemies aim, wind up and fire.
void step_armaments(World& world);

} // namespace kladfall
