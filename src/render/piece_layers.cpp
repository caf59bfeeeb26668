#include "render/piece_layers.hpp"

namespace kladfall {

void PieceLayers::paint_cell_decals(const Painter& painter, const Game& game,
                                    PiecePainter& pieces) {
    const std::span<const Decal> decals = game.effects.decals.active();
    cell_decals_.begin(painter.view);
    for (std::size_t i = 0; i < decals.size(); ++i) {
        if (const auto* on = std::get_if<anchor::OneCell>(&decals[i].anchor)) {
            const Brick* brick = game.world.arena.brick(on->cell);
            const int chipped = brick != nullptr ? brick->damaged_left + brick->damaged_right : 0;
            cell_decals_.add(i, on->cell.rect().grown(-1),
                             mixed(pieces.signature(decals[i]), chipped));
        }
    }
    cell_decals_.paint(painter, [&](Raster& chunk, Vec2 corner, std::size_t i) {
        pieces.paint(chunk, corner, decals[i]);
    });
}

void PieceLayers::paint_blocks(const Painter& painter, const Game& game, PiecePainter& pieces,
                               float blend, const std::optional<PieceView>& ghost) {
    const Space& space = game.world.blocks.space();
    std::vector<PieceView> views;
    for (const Body* body : space.near(painter.view.grown(chunk_side))) {
        views.push_back(PieceView::of(space, *body, blend));
    }
    if (ghost) {
        views.push_back(*ghost);
    }
    blocks_.begin(painter.view);
    for (std::size_t i = 0; i < views.size(); ++i) {
        // The extent reaches its neighbours, so a block that goes also repaints the edges that it
        // bares.
        blocks_.add(i, views[i].extent(), pieces.signature(views[i]));
    }
    blocks_.paint(painter, [&](Raster& chunk, Vec2 corner, std::size_t i) {
        pieces.paint(chunk, corner, views[i]);
    });
}

} // namespace kladfall
