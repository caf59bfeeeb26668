#pragma once

#include <algorithm>
#include <cstdint>

namespace kladfall {

struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Colour&) const = default;

    [[nodiscard]] constexpr Colour faded(float opacity) const {
        return {r, g, b, scaled(a, opacity)};
    }

    [[nodiscard]] constexpr Colour dimmed(float brightness) const {
        return {scaled(r, brightness), scaled(g, brightness), scaled(b, brightness), a};
    }

private:
    static constexpr std::uint8_t scaled(std::uint8_t channel, float share) {
        return static_cast<std::uint8_t>(static_cast<float>(channel) *
                                         std::clamp(share, 0.0F, 1.0F));
    }
};

} // namespace kladfall
