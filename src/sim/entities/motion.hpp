#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

/// The velocity system: moves all but shots and actors' bodies. A flier steers itself, and a
/// follower keeps its offset.
void move_entities(World& world);

/// Advances the frames on their timers, and brings the hitboxes in line with them.
void animate_entities(World& world);

[[nodiscard]] std::optional<Rect> hitbox_of(const World& world, const Entity& entity);

} // namespace kladfall
