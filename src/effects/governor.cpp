#include "effects/governor.hpp"

#include <algorithm>

namespace kladfall {

void Governor::step(int blocks, float fps, const SizeLimits& limits) {
    constexpr Tick trial = 10 * Tick{ticks_per_second};
    const int wanted = minimum_block_size(blocks, fps, limits);
    waited_ = wanted < size_ ? waited_ + 1 : 0;
    if (wanted > size_) {
        size_ = wanted;
        coarsest_ = std::max(coarsest_, size_);
        wait_ = probation_ > 0 ? std::min(wait_ * 2, longest_wait) : wait_;
        probation_ = 0;
    } else if (waited_ >= wait_) {
        size_ = std::max(size_ / 2, wanted);
        waited_ = 0;
        probation_ = trial;
    } else if (probation_ > 0) {
        --probation_;
        wait_ = probation_ == 0 ? first_wait : wait_;
    }
}

} // namespace kladfall
