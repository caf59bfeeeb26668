#pragma once

namespace kladfall {

struct World;

/// A supplier puts a new block in its cell once that has been clear for a while, over a floor.
void supply_blocks(World& world);

} // namespace kladfall
