#pragma once

#include "content/draft_shapes.hpp"

namespace kladfall {

// What the tools do to a draft. Cells outside the map are left out.

/// Both corners included, whichever way round they are.
[[nodiscard]] CellRange range_between(Cell a, Cell b);
[[nodiscard]] inline Rect rect_of(CellRange range) {
    return range.first.rect().joined(range.last.rect());
}

void paint_line(Draft& draft, Cell from, Cell to, char letter);
void paint_rectangle(Draft& draft, CellRange range, char letter);
/// All that joins up with the cell and has its letter.
void paint_flood(Draft& draft, Cell start, char letter);

/// The letters in a range, and the blocks whose middles are in it, from its top left.
[[nodiscard]] Draft copy_of(const Draft& draft, CellRange range, const Catalog& catalog);
void clear_range(Draft& draft, CellRange range, const Catalog& catalog);
void paste_at(Draft& draft, const Draft& part, Cell corner);

/// Keeps the top left.
void resize_map(Draft& draft, int width, int height);

/// Puts a plate and a shutter into one link, with all that either was linked to.
void link_cells(Draft& draft, Cell plate, Cell shutter);
/// Takes the cell out of its link, and with it whatever is no longer a plate or a shutter.
void unlink_cell(Draft& draft, std::optional<Cell> cell = {});

/// The topmost `[[block]]` that holds the point.
[[nodiscard]] std::optional<std::size_t> block_under(const Draft& draft, Vec2 point,
                                                     const Catalog& catalog);
/// The rectangle or the polygon's corner that lies at `handle` goes to `to`. Both are in the arena.
void reshape_block(Draft::Entry& block, std::size_t handle, Vec2 to, const Catalog& catalog);
/// Where a block can be taken hold of: each corner of a polygon, or else its bottom right.
[[nodiscard]] Polygon handles_of(const Draft::Entry& block, const Catalog& catalog);

} // namespace kladfall
