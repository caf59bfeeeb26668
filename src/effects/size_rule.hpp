#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kladfall {

/// The settings of the adaptive minimum block size. They can be changed while playing.
struct SizeLimits {
    int block_budget = 400;
    float fast_fps = 55;     ///< above it the size halves
    float slow_fps = 40;     ///< below it the size doubles
    float critical_fps = 30; ///< at it or below, the ceiling is 32 px and not 16
    int floor = 4;           ///< px

    bool operator==(const SizeLimits&) const = default;
};

enum class Detail : std::uint8_t { classic, high };
inline constexpr std::array<std::string_view, 2> detail_names{"classic", "high"};
inline constexpr Detail default_detail = Detail::high;

[[nodiscard]] SizeLimits limits_for(Detail detail);

/// The share of the dust and glow to draw. It falls well before the minimum size has to grow.
[[nodiscard]] float haze_at(float fps, const SizeLimits& limits);

/// px: no block splits into children smaller than this.
[[nodiscard]] int minimum_block_size(int blocks, float fps, const SizeLimits& limits);

} // namespace kladfall
