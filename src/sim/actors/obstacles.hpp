#pragma once

#include "base/sweep.hpp"
#include "physics/space.hpp"
#include "sim/arena/arena.hpp"

namespace kladfall {

/// px. Shapes that overlap by less than this only touch; it absorbs rounding anywhere in a map.
inline constexpr float contact_slack = 1.0F / 32;

struct Obstruction : SweepHit {
    std::optional<BodyId> block; ///< absent for a cell
    Cell cell;
};

/// Keeps the earlier of two hits.
inline void keep_earliest(std::optional<Obstruction>& earliest, std::optional<SweepHit> hit,
                          std::optional<BodyId> block, Cell cell = {}) {
    if (hit && (!earliest || hit->fraction < earliest->fraction)) {
        earliest = Obstruction{*hit, block, cell};
    }
}

/// What is in an actor's way: solid cells and bearing blocks. A view, made when it is needed.
struct Obstacles {
    const Arena& arena;
    const Space& blocks;
    std::span<const BodyId> ignored; ///< blocks that `sweep` passes through

    [[nodiscard]] std::optional<Obstruction> sweep(Rect box, Vec2 move) const;
    [[nodiscard]] std::optional<Obstruction> sweep_cells(Rect box, Vec2 move) const;
    /// As much of `move` as is free.
    [[nodiscard]] Vec2 free_move(Rect box, Vec2 move) const;
    [[nodiscard]] bool blocked(Rect box) const { return sweep(box, {}).has_value(); }
    [[nodiscard]] bool block_in(Rect box) const;
    /// The shortest move within `reach` that frees a blocked box, and leads through no wall.
    [[nodiscard]] std::optional<Vec2> way_out(Rect box, float reach, bool may_go_down = true) const;
};

} // namespace kladfall
