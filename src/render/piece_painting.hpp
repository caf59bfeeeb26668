#pragma once

#include "effects/game.hpp"
#include "render/images.hpp"

namespace kladfall {

/// A piece as one frame shows it.
struct PieceView {
    const Fragment* fragment = nullptr;
    Pose pose;
    /// 0 at the split, when it must look just as it did within its parent, and soon 1.
    float settled = 1;
    float opacity = 1;
    bool anchored = false;
};

/// Paints pieces and decals onto a raster whose top left lies at `corner` in the arena.
struct PiecePainter {
    Raster& target;
    Vec2 corner;
    Images& images;
    const Game& game;

    /// With the decals that it carries.
    void paint(const PieceView& piece) const;
    /// One that is not on a block.
    void paint(const Decal& decal) const;

private:
    void paint_edges(const PieceView& piece, PolygonView shape) const;
    void paint_patch(const Decal& decal, PolygonView patch, Pose pose, float opacity) const;
};

} // namespace kladfall
