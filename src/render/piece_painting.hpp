#pragma once

#include "game/game.hpp"
#include "render/images.hpp"

#include <unordered_map>

namespace kladfall {

/// A piece as one frame shows it.
struct PieceView {
    const Fragment* fragment = nullptr;
    Pose pose;
    /// 0 at the split, when it must look just as it did within its parent, and soon 1.
    float settled = 1;
    float opacity = 1;
    bool anchored = false;
    bool marked = true; ///< shows the decals that it carries

    const Body* member = nullptr; ///< the block, if it is in a structure

    static constexpr Tick settling_ticks = 10;

    /// `age` is in ticks since its split.
    static PieceView of(const Fragment& fragment, Pose pose, Tick age = ticks_per_second);

    static PieceView of(const Space& space, const Body& block, float blend);

    /// All that it may paint on.
    [[nodiscard]] Rect extent() const;
};

/// Paints pieces and decals onto rasters whose top left lies at `corner` in the arena.
/// It is made for one frame, and looks up just once what all pieces share.
class PiecePainter {
public:
    PiecePainter(Images& images, const Game& game);

    /// With its damage and the decals that it carries.
    void paint(Raster& target, Vec2 corner, const PieceView& piece);
    /// One that is not on a block.
    void paint(Raster& target, Vec2 corner, const Decal& decal);

    /// These change whenever the look does.
    [[nodiscard]] std::uint64_t signature(const PieceView& piece) const;
    [[nodiscard]] std::uint64_t signature(const Decal& decal) const;
    /// Of the decals on a block and its descendants. 0 if there are none.
    [[nodiscard]] std::uint64_t signature(RootId root) const;

private:
    struct Marks {
        std::vector<const Decal*> decals;
        std::uint64_t signature = 0;
    };

    void paint_prop(Raster& target, Vec2 corner, const PieceView& piece);
    void paint_face(Raster& target, Vec2 corner, const PieceView& piece);
    void paint_wear(Raster& target, Vec2 corner, const PieceView& piece);
    void paint_marks(Raster& target, Vec2 corner, const PieceView& piece);
    void paint_edges(Raster& target, Vec2 corner, const PieceView& piece) const;

    Images* images_;
    const Game* game_;
    std::vector<const Raster*> sheets_; ///< by material, once needed
    std::vector<std::uint64_t> decal_looks_;
    std::unordered_map<RootId, Marks> marks_;
    Polygon shape_; ///< of the piece being painted
};

} // namespace kladfall
