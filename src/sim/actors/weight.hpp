#pragma once

namespace kladfall {

struct World;

/// Before the physics step, in a level with an `actor_mass`: each actor presses on its floor.
void press_on_blocks(World& world);

} // namespace kladfall
