#pragma once

#include "render/chunk_layer.hpp"
#include "render/piece_painting.hpp"

namespace kladfall {

/// The layers of a frame that are painted in memory: decals, rubble and bearing blocks.
/// `blend` is how far the frame lies between the last tick but one, 0, and the last, 1.
class PieceLayers {
public:
    void draw_back_wall_decals(const Painter& painter, const Game& game);
    void draw_terrain_decals(const Painter& painter, const Game& game);
    void draw_rubble(const Painter& painter, const Game& game, float blend);
    void draw_blocks(const Painter& painter, const Game& game, float blend);

private:
    void draw_pieces(ChunkLayer& layer, const Painter& painter, const Game& game);

    ChunkLayer back_wall_decals_;
    ChunkLayer terrain_decals_;
    ChunkLayer rubble_;
    ChunkLayer blocks_;
    std::vector<PieceView> pieces_;
};

} // namespace kladfall
