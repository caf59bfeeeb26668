#pragma once

#include "sim/world.hpp"
#include <deque>

namespace kladfall {

/// Copies of the world over the last ten seconds, to rewind to. Going back costs one copy, however
/// long the run has been.
class History {
public:
    static constexpr Tick span = 10 * Tick{ticks_per_second};

    /// Once before the first tick, and after each.
    void remember(const World& world);

    /// The latest copy from `tick` or before, or else the oldest. It forgets the later ones.
    [[nodiscard]] const World& recall(Tick tick);

    /// The tick of the oldest copy.
    [[nodiscard]] Tick reach() const { return copies_.empty() ? 0 : copies_.front().tick; }

private:
    std::deque<World> copies_;
};

} // namespace kladfall
