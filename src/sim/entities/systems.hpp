#pragma once

#include "sim/entities/entity.hpp"

namespace kladfall {

struct World;

// The systems that `step` runs on the entities. Each has its own file in this folder.

/// The velocity system: moves all but shots and actors' bodies. A flier steers itself, and a
/// follower keeps its offset.
void move_entities(World& world);

/// Mounts an enemy on the block at or beside its place. With none there, it stays where it is.
void mount(World& world, const MountSpec& spec);
/// Keeps mounted enemies on their blocks, and ends those whose place has become rubble.
void carry_mounts(World& world);
/// Whether a block is part of the structure that the entity rides, or was fired from.
[[nodiscard]] bool is_carrier(const World& world, const Entity& entity, const Body& block);

/// Advances the frames on their timers, and brings the hitboxes in line with them.
void animate_entities(World& world);

[[nodiscard]] std::optional<Rect> hitbox_of(const World& world, const Entity& entity);

/// Sweeps each shot along its whole path for the tick. The earliest hit ends it.
void step_shots(World& world);

/// Takes health from one that has some and is not immune, and starts its immunity.
void harm(World& world, Entity& victim, int damage, Vec2 direction, Death cause);

/// The hitbox system: overlapping entities of opposing teams apply their collision effects.
void apply_contacts(World& world);

/// Falling blocks hurt the enemies that they meet, and a boss shatters all that touches it.
void crush_entities(World& world);

/// Removes the entities that have no health left, and reports the actors among them as dead.
/// Those that have outlived their time, their leader or the arena go too.
void remove_dead_entities(World& world);

/// A supplier puts a new block in its cell once that has been clear for a while, over a floor.
void supply_blocks(World& world);

} // namespace kladfall
