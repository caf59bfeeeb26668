#pragma once

#include <cstdint>

namespace kladfall {

/// One tile is 32 px and one metre.
inline constexpr int tile_px = 32;
inline constexpr float tile_size = tile_px;

/// The simulation counts ticks and never reads a clock.
using Tick = std::int64_t;
inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

constexpr float to_seconds(Tick ticks) {
    return static_cast<float>(ticks) / ticks_per_second;
}

} // namespace kladfall
