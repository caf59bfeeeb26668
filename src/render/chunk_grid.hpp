#pragma once

#include "base/cell.hpp"

#include <vector>

namespace kladfall {

inline constexpr int chunk_side = 128;

/// One `Chunk` for each square of the arena that is in view. Those that stay in view are kept.
template <typename Chunk>
class ChunkGrid {
public:
    void look_at(Rect view) {
        const CellRange range = chunks_under(view);
        if (range.first == range_.first && range.last == range_.last) {
            return;
        }
        std::vector<Chunk> chunks;
        for (const Cell place : range) {
            const bool kept = place.x >= range_.first.x && place.x <= range_.last.x &&
                              place.y >= range_.first.y && place.y <= range_.last.y;
            chunks.push_back(kept ? std::move(at(place)) : Chunk{});
        }
        range_ = range;
        chunks_ = std::move(chunks);
    }

    /// Calls `visit(chunk, area)` for each one in view that `extent` touches.
    template <typename Visit>
    void for_each(Rect extent, Visit visit) {
        const CellRange under = chunks_under(extent);
        for (const Cell place : CellRange{
                 {std::max(under.first.x, range_.first.x), std::max(under.first.y, range_.first.y)},
                 {std::min(under.last.x, range_.last.x), std::min(under.last.y, range_.last.y)}}) {
            visit(at(place), Rect::sized(place.corner() * tiles_across, {chunk_side, chunk_side}));
        }
    }

private:
    static constexpr float tiles_across = chunk_side / tile_size;

    static CellRange chunks_under(Rect area) {
        return cells_under({area.min / tiles_across, area.max / tiles_across});
    }
    Chunk& at(Cell place) {
        const int columns = range_.last.x - range_.first.x + 1;
        return chunks_[static_cast<std::size_t>(place.y - range_.first.y) * columns +
                       (place.x - range_.first.x)];
    }

    CellRange range_{{0, 0}, {-1, -1}}; ///< counted in chunks
    std::vector<Chunk> chunks_;
};

} // namespace kladfall
