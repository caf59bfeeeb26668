#pragma once

#include "render/brush.hpp"
#include "render/chunk_grid.hpp"
#include "render/painter.hpp"
#include "render/piece_painting.hpp"
#include "render/rubble_painting.hpp"

namespace kladfall {

/// The bottom of a frame: the backdrop and the walls with their marks, rubble and debris.
/// What is at rest is kept as a picture, and painted again a tile at a time when it changes. So a
/// frame pays for the pieces that move, and for none of those that have settled.
class GroundLayer {
public:
    /// `blend` is how far the frame lies between the last tick but one, 0, and the last, 1.
    void draw(const Brush& brush, const Game& game, PiecePainter& pieces, float blend);

private:
    static constexpr int tiles_across = chunk_side / tile_px;

    struct Square {
        std::vector<const Decal*> decals; ///< of this frame
        std::vector<RootId> marked;       ///< whose rubble was painted here with marks on it
                                          // The signatures of what was painted.
        std::uint64_t rubble = 0;
        std::uint64_t marks = 0;

        [[nodiscard]] std::uint64_t present_marks(const PiecePainter& pieces) const;
    };
    struct Chunk {
        Raster bare;   ///< the backdrop
        Raster rested; ///< with all that is at rest
        std::array<Square, std::size_t{tiles_across} * tiles_across> squares;
        bool opaque = true; ///< it has no window

        Square& square(Cell cell) {
            return squares[cell.y % tiles_across * tiles_across + cell.x % tiles_across];
        }
    };

    void sort_decals_into_squares(const Game& game);
    void draw_moving(const Brush& brush, const Game& game, PiecePainter& pieces, float blend);
    /// Lays the pieces that have just settled on top, which spares their tiles a whole painting.
    void add_newly_settled(const Game& game, PiecePainter& pieces);
    void refresh_rested(Chunk& chunk, Rect area, const Game& game, PiecePainter& pieces);
    void paint_square(Square& square, Cell cell, const Game& game, PiecePainter& pieces);

    std::uint32_t next_turn_ = 0; ///< the first settling that is not painted yet
    ChunkGrid<Chunk> chunks_;
    RubblePainter rubble_;
    Raster tile_{tile_px, tile_px};
    std::vector<RubbleView> moving_; ///< of this frame
};

} // namespace kladfall
