#pragma once

#include <cstdint>

namespace kladfall {

template <typename T>
struct Range {
    T low{};
    T high{};

    bool operator==(const Range&) const = default;
};

/// SplitMix64. The distributions are our own, as those of <random> differ between libraries.
/// Never draw twice in one call's arguments: compilers evaluate those in different orders.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// From 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    /// Both ends included.
    constexpr int within(Range<int> range) { return range.low + below(range.high - range.low + 1); }
    constexpr float between(float low, float high) {
        constexpr float steps = 1U << 24U;
        return low + (high - low) * (static_cast<float>(next() >> 40U) / steps);
    }
    constexpr float within(Range<float> range) { return between(range.low, range.high); }
    constexpr bool chance(float probability) { return between(0, 1) < probability; }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace kladfall
