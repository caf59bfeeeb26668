#pragma once

#include "sim/actors/obstacles.hpp"
#include "sim/actors/walker.hpp"

namespace kladfall {

// What the tiles let a walker do from one cell to the next. Real movement, the guards' pathfinder
// and the solver all ask here. Whether a cell is solid changes in play, so each answers that
// itself.

/// Whether a shut door or gate opens for a runner who walks into it leftward (-1), rightward (1)
/// or neither (0).
[[nodiscard]] constexpr bool opens_for(Tile tile, int walking, bool has_key) {
    const Opener opener = info_of(tile).opener;
    return (opener == Opener::key && has_key) || (opener == Opener::left && walking < 0) ||
           (opener == Opener::right && walking > 0);
}

/// A bridge is a floor, but one who is already falling drops through it.
[[nodiscard]] inline bool bridge_carries(const Arena& arena, Cell cell, bool falling) {
    return arena.footing(cell) == Footing::bridge && !falling;
}

[[nodiscard]] inline bool is_ladder_top(const Arena& arena, Cell cell) {
    return arena.ladder(cell) && !arena.ladder(cell.above());
}

/// Whether a ladder or a bridge holds a walker up in this cell.
[[nodiscard]] inline bool has_foothold(const Arena& arena, Cell cell, bool falling) {
    return arena.ladder(cell) || is_ladder_top(arena, cell.below()) ||
           bridge_carries(arena, cell.below(), falling);
}

/// Whether a ladder leads from this cell to the one above (-1) or below (1).
[[nodiscard]] inline bool can_climb(const Arena& arena, Cell cell, int dy) {
    return dy < 0 ? arena.ladder(cell)
                  : has_foothold(arena, cell, false) && !bridge_carries(arena, cell.below(), false);
}

/// A block in this box keeps a walker out of the cell. A lower one is stepped over.
[[nodiscard]] inline Rect body_in(Cell cell) {
    const Rect box = Walker::in(cell).box();
    return {box.min, box.max - Vec2{0, tuning::step_height}};
}

/// A block in this box carries a walker in the cell.
[[nodiscard]] inline Rect soles_in(Cell cell) {
    return Rect::around(Walker::in(cell).feet, {tuning::walker_size.x / 2, tuning::step_height});
}

/// Whether anything holds a walker up in this cell, as the bricks and the blocks are now.
[[nodiscard]] inline bool is_carried(const Obstacles& obstacles, Cell cell, bool falling) {
    return obstacles.arena.solid(cell.below()) || has_foothold(obstacles.arena, cell, falling) ||
           obstacles.block_in(soles_in(cell));
}

} // namespace kladfall
