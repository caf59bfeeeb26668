#pragma once

#include "base/units.hpp"
#include "effects/size_rule.hpp"

namespace kladfall {

/// Follows `minimum_block_size` without flapping. It goes coarser at once, and finer only a step
/// at a time, after a wait that doubles each time that going finer proves a mistake.
class Governor {
public:
    static constexpr Tick first_wait = 2 * Tick{ticks_per_second};
    static constexpr Tick longest_wait = 16 * first_wait;

    Governor(int blocks, float fps, const SizeLimits& limits)
        : size_(minimum_block_size(blocks, fps, limits)) {}

    /// Once a tick, with a frame rate that is already smoothed.
    void step(int blocks, float fps, const SizeLimits& limits);
    [[nodiscard]] int size() const { return size_; }
    /// The largest that it has been.
    [[nodiscard]] int coarsest() const { return coarsest_; }

private:
    int size_;
    int coarsest_ = size_;
    Tick wait_ = first_wait;
    Tick waited_ = 0;    ///< ticks for which the rule has allowed a finer size
    Tick probation_ = 0; ///< ticks left in which going coarser doubles the wait
};

} // namespace kladfall
