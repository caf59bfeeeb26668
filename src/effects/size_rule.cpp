#include "effects/size_rule.hpp"

#include <algorithm>

namespace kladfall {

SizeLimits limits_for(Detail detail) {
    // docs/performance.md has the reason for the high budget.
    return detail == Detail::high ? SizeLimits{.block_budget = 120'000} : SizeLimits{};
}

int minimum_block_size(int blocks, float fps, const SizeLimits& limits) {
    int size = blocks < limits.block_budget ? 8 : 16;
    if (fps > limits.fast_fps) {
        size /= 2;
    } else if (fps < limits.slow_fps) {
        size *= 2;
    }
    const int ceiling = fps <= limits.critical_fps ? 32 : 16;
    return std::max(std::min(size, ceiling), limits.floor);
}

} // namespace kladfall
