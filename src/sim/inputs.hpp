#pragma once

#include "content/level.hpp"

namespace kladfall {

struct Buttons {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool fire = false;

    bool operator==(const Buttons&) const = default;
    /// -1, 0 or 1. Opposite buttons cancel out.
    [[nodiscard]] int horizontal() const {
        return static_cast<int>(right) - static_cast<int>(left);
    }
    [[nodiscard]] int vertical() const { return static_cast<int>(down) - static_cast<int>(up); }
};

/// Whole pixels, so that inputs survive being written as text.
struct Pixels {
    int x = 0;
    int y = 0;

    bool operator==(const Pixels&) const = default;
    [[nodiscard]] Vec2 vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    static Pixels nearest(Vec2 v) {
        return {static_cast<int>(std::lround(v.x)), static_cast<int>(std::lround(v.y))};
    }
};

/// All that the players do during one tick.
struct Inputs {
    std::array<Buttons, max_runners> runners{};
    Pixels gbot;                   ///< how far to move it
    std::optional<Pixels> pointer; ///< where the sandbox's breaking pointer is, while it is held

    bool operator==(const Inputs&) const = default;
};

} // namespace kladfall
