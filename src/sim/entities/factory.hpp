#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

/// Builds an entity from its archetype, and then its parts.
Entity& spawn(World& world, ArchetypeId type, Vec2 position);

/// A shot takes its shooter's team and has 1 health.
Entity& spawn_shot(World& world, ArchetypeId type, Team team, Vec2 from, Vec2 velocity);

/// Rebuilds as its next phase each entity whose health has fallen that far.
void change_phases(World& world);

} // namespace kladfall
