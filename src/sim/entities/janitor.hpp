#pragma once

namespace kladfall {

struct World;

/// Removes the entities that have no health left, and reports the actors among them as dead.
/// Those that have outlived their time, their leader or the arena go too.
void clear_away(World& world);

} // namespace kladfall
