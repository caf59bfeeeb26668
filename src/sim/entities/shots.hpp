#pragma once

namespace kladfall {

struct World;

/// Sweeps each shot along its whole path for the tick. The earliest hit ends it.
void step_shots(World& world);

} // namespace kladfall
