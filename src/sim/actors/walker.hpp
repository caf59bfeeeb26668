#pragma once

#include "physics/body.hpp"
#include "sim/inputs.hpp"
#include "sim/tuning.hpp"

namespace kladfall {

enum class Stance : std::uint8_t { standing, climbing, falling };

/// The body of a runner or a guard. It is not a physics body: `move` drives it.
struct Walker {
    Vec2 feet;     ///< the middle of its bottom edge
    Vec2 previous; ///< its feet a tick ago
    Vec2 velocity; ///< px a tick
    Stance stance = Stance::standing;
    int facing = 1; ///< -1 left, 1 right
    std::optional<BodyId> standing_on;
    bool pushing = false;
    float travelled = 0; ///< px by its own feet, within one cycle of strides

    Buttons held;               ///< on the last tick
    bool vertical_first = true; ///< when both are held, the newer press wins
    int remembered_vertical = 0;
    int memory_left = 0; ///< ticks

    static constexpr float stride = 32; ///< px from one footfall to the next

    static Walker in(Cell cell) {
        const Vec2 feet = cell.centre() + Vec2{0, tile_size / 2};
        return {feet, feet};
    }

    [[nodiscard]] Rect box() const { return Rect::around(centre(), tuning::walker_size / 2); }
    [[nodiscard]] Vec2 centre() const { return feet - Vec2{0, tuning::walker_size.y / 2}; }
    /// The cell that it is nearest to standing in.
    [[nodiscard]] Cell cell() const { return cell_at(feet - Vec2{0, tile_size / 2}); }
};

} // namespace kladfall
