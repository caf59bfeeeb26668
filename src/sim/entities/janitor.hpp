#pragma once

namespace kladfall {

struct World;

/// Removes the entities that have no health left, and reports the actors among them as dead.
/// Those that have outlived their time, their leader or the arena go too.
void remove_dead_entities(World& world);

} // namespace kladfall
