#pragma once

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
    void paint(const Painter& painter, const Game& game, PiecePainter& pieces, float blend);
    void draw(const Painter& painter);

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
        std::vector<RubbleView> moving;           ///< of this frame
        std::vector<const Debris::Scrap*> scraps; ///< likewise
        TextureHandle texture;
        bool opaque = true;        ///< it has no window
        bool shows_rested = false; ///< the texture does, and nothing else

        Square& square(Cell cell) {
            return squares[cell.y % tiles_across * tiles_across + cell.x % tiles_across];
        }
    };

    void sort_into_chunks(const Game& game, float blend);
    /// Lays the pieces that have just settled on top, which spares their tiles a whole painting.
    void add_newly_settled(const Game& game, PiecePainter& pieces);
    void refresh_rested(Chunk& chunk, Rect area, const Game& game, PiecePainter& pieces);
    void paint_square(Square& square, Cell cell, const Game& game, PiecePainter& pieces);

    std::uint32_t next_turn_ = 0; ///< the first settling that is not painted yet
    ChunkGrid<Chunk> chunks_;
    RubblePainter rubble_;
    Raster tile_{tile_px, tile_px};
    Raster scratch_;
};

} // namespace kladfall
