#pragma once

#include "tiled/shapes.hpp"
#include "tiled/subject.hpp"

namespace kladfall {

// For this folder only: what a map's layers hold. It is in the arena's pixels and Tiled's cells, as
// an infinite map's top-left cell is known only when all of it has been read.

/// An entry of the level, still without the keys that say where it is.
struct TiledFigure {
    Draft::Kind kind = Draft::block;
    Draft::Entry entry;
    TiledShape shape;
    TiledSubject subject;
    double object_id = 0;
};

/// What a tile puts into a cell.
struct TiledBrush {
    char letter = '.';
    Cell cell;                        ///< where it is drawn, from the cell that it is stamped on
    std::optional<TiledFigure> block; ///< in place of the letter, where that cannot say it all
    TiledSubject subject;
};

struct TiledStamp {
    Cell cell;
    std::uint32_t brush = 0; ///< an index of `brushes`
};

struct MapContents {
    std::vector<TiledBrush> brushes;
    std::vector<TiledStamp> stamps; ///< in the order in which Tiled draws them
    std::vector<TiledFigure> figures;
    std::optional<TextPosition> first_tile_layer;
};

} // namespace kladfall
