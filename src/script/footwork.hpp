#pragma once

#include "sim/world.hpp"

#include <vector>

namespace kladfall {

/// A few ticks of holding the same buttons.
struct Stride {
    static constexpr int ticks = 4;

    Vec2 from; ///< where the feet are as it starts
    Buttons buttons;
};

/// A way to a cell over slopes and steps that are off the grid, the first stride last. It tries the
/// real movement rule on the arena as it stands, so it opens no door. Empty if it finds none.
[[nodiscard]] std::vector<Stride> plan_strides(const World& world, const Runner& runner, Cell goal);

} // namespace kladfall
