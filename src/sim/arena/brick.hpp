#pragma once

#include "base/cell.hpp"

#include <optional>
#include <string>

namespace kladfall {

enum class Side : std::uint8_t { left, right };

/// Four upright quarters, shot away from either side. The picture derives from this state.
struct Brick {
    static constexpr int quarter_count = 4;
    static constexpr float quarter_width = tile_size / quarter_count;
    static constexpr Tick stage_ticks = 6 * Tick{ticks_per_second};
    static constexpr Tick regrow_ticks = 4 * stage_ticks;
    static constexpr Tick warning_ticks = 2 * Tick{ticks_per_second};

    Cell cell;
    int damaged_left = 0;
    int damaged_right = 0;
    std::optional<Tick> destroyed_at;

    /// Any intact quarter blocks and carries actors over the whole cell.
    [[nodiscard]] bool solid() const { return !destroyed_at; }
    [[nodiscard]] bool intact(int quarter) const {
        return quarter >= damaged_left && quarter < quarter_count - damaged_right;
    }

    /// From left to right: `I` for intact, `D` for damaged.
    [[nodiscard]] std::string quarters() const;

    /// Where a bullet from that side meets the first intact quarter.
    [[nodiscard]] float stop_x(Side from) const;
    /// All that stops a bullet. Only for a solid brick.
    [[nodiscard]] Rect intact_rect() const;
    [[nodiscard]] Rect quarter_rect(int quarter) const;

    /// Removes the nearest intact quarter of a solid brick, and says which it was.
    int hit(Side from, Tick now);

    /// 0 to 3, or nothing while it is solid.
    [[nodiscard]] std::optional<int> regrow_stage(Tick now) const;
    /// Nothing while it is solid.
    [[nodiscard]] std::optional<Tick> closes_in(Tick now) const;
};

} // namespace kladfall
