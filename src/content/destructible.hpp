#pragma once

#include "content/pattern.hpp"

#include <algorithm>
#include <optional>

namespace kladfall {

/// The state of something that damage can break.
struct Destructible {
    float health = 100;
    float max_health = 100;
    float threshold = 0; ///< damage under this, once multiplied, is ignored
    float multiplier = 1;
    int stages = 3;
    std::optional<PatternId> pattern; ///< absent, it breaks without debris

    bool operator==(const Destructible&) const = default;

    [[nodiscard]] bool spent() const { return health <= 0 || max_health <= 0; }

    /// From 0 when whole to `stages` when spent.
    [[nodiscard]] int stage() const {
        const double lost = spent() ? 1 : 1 - double{health} / max_health;
        return std::clamp(static_cast<int>(lost * stages), 0, stages);
    }

    /// False if it did nothing.
    bool damage(float amount) {
        const float dealt = amount * multiplier;
        if (spent() || dealt < threshold || dealt <= 0) {
            return false;
        }
        health = std::max(health - dealt, 0.0F);
        return true;
    }

    /// At full health, for a piece with `share` of the area. Health goes by the square root of the
    /// side, so a large block is tougher than a tile, but a barrel can still break it.
    [[nodiscard]] Destructible scaled(float share) const {
        Destructible part = *this;
        part.health = part.max_health = max_health * std::sqrt(std::sqrt(share));
        return part;
    }
};

} // namespace kladfall
