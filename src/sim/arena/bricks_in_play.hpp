#pragma once

#include "sim/arena/brick.hpp"

namespace kladfall {

struct World;

/// Takes a quarter off a solid brick.
void chip_brick(World& world, Cell cell, Side from, float force);

/// Closes the bricks whose time has come, on whatever is in their cells.
void regrow_bricks(World& world);

} // namespace kladfall
