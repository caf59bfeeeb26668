#include "effects/size_rule.hpp"

#include <algorithm>

namespace kladfall {

SizeLimits limits_for(Detail detail) {
    // docs/performance.md has the reason for the high budget.
    return detail == Detail::high ? SizeLimits{.block_budget = 120'000} : SizeLimits{};
}

float haze_at(float fps, const SizeLimits& limits) {
    constexpr float thinnest = 0.125F;
    // All of it with half as many frames again to spare, and the least at the limit itself.
    return std::clamp(2 * (fps / std::max(limits.fast_fps, 1.0F) - 1), thinnest, 1.0F);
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
