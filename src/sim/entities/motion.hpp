#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

/// The velocity system: moves all but the shots. A walker's body goes where it has walked, a
/// flier steers itself, and a follower keeps its offset.
void move_entities(World& world);

/// Advances the frames on their timers, and brings the hitboxes in line with them.
void animate_entities(World& world);

[[nodiscard]] std::optional<Rect> hitbox_of(const Entity& entity, const Archetype& type);

} // namespace kladfall
