#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

/// Takes health from one that has some and is not immune, and starts its immunity.
void harm(World& world, Entity& victim, int damage, Vec2 direction, Death cause);

/// The hitbox system: overlapping entities of opposing teams apply their collision effects.
void apply_contacts(World& world);

/// Falling blocks hurt the enemies that they meet, and a boss shatters all that touches it.
void crush_entities(World& world);

} // namespace kladfall
