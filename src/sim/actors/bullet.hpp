#pragma once

#include "base/vec2.hpp"

namespace kladfall {

struct World;

struct Bullet {
    Vec2 position;
    Vec2 previous;
    Vec2 velocity; ///< px a tick
};

/// Sweeps each bullet along its whole path for the tick. The earliest hit ends it.
void step_bullets(World& world);

} // namespace kladfall
