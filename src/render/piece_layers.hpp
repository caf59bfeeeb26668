#pragma once

#include "render/chunk_layer.hpp"
#include "render/piece_painting.hpp"

namespace kladfall {

/// The clear layers that are painted in memory: the marks on bricks and doors, and bearing blocks.
class PieceLayers {
public:
    void paint_cell_decals(const Painter& painter, const Game& game, PiecePainter& pieces);
    /// `blend` is how far the frame lies between the last tick but one, 0, and the last, 1.
    /// A `ghost` is drawn with them: the block that the sandbox is about to place.
    void paint_blocks(const Painter& painter, const Game& game, PiecePainter& pieces, float blend,
                      const std::optional<PieceView>& ghost);

    void draw_cell_decals(const Painter& painter) { cell_decals_.draw(painter); }
    void draw_blocks(const Painter& painter) { blocks_.draw(painter); }

private:
    ChunkLayer cell_decals_;
    ChunkLayer blocks_;
};

} // namespace kladfall
