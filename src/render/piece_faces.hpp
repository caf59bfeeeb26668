#pragma once

#include "game/game.hpp"
#include "render/brush.hpp"
#include "render/piece_view.hpp"

namespace kladfall {

/// Paints onto a clear raster all that a piece shows: its picture, its damage, its marks and its
/// lit edges.
struct FacePainter {
    const Brush& brush;
    const Game& game;
    const PieceView& piece;
    std::span<const Decal* const> marks; ///< those on its root
    Pose pose;                           ///< of the piece, where the brush draws
    PolygonView area;                    ///< to be covered there, which may reach beyond the piece
    float turned = 0; ///< radians by which what is painted will be turned when it is shown

    void paint() const;

private:
    void paint_prop() const;
    void paint_picture() const;
    void paint_wear() const;
    void paint_marks() const;
    void paint_edges() const;
};

/// Changes whenever it changes which stretches of a piece's edges lie against its like.
[[nodiscard]] std::uint64_t seams_of(const Space& blocks, const PieceView& piece);

} // namespace kladfall
