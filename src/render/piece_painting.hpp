#pragma once

#include "game/game.hpp"
#include "render/images.hpp"
#include "render/piece_view.hpp"

#include <unordered_map>

namespace kladfall {

/// A piece's face is painted once, upright, and each frame only turns it into place.
class Faces {
public:
    struct Face {
        Raster raster;
        Vec2 corner; ///< in its root's picture
        bool opaque = false;
        std::uint64_t signature = 0; ///< of what was painted
        std::uint64_t seams = 0;
        std::uint64_t seams_found_in = 0; ///< a signature of the blocks as they were then
        std::uint32_t last_used = 0;
    };

    /// An empty one, for a piece that is new.
    Face& of(const Lineage& lineage);
    /// Once a frame. It forgets the faces that have not been asked for lately.
    void age();

private:
    std::unordered_map<std::uint64_t, Face> faces_;
    std::uint32_t frame_ = 0;
};

/// Paints pieces and decals onto rasters whose top left lies at `corner` in the arena.
/// It is made for one frame, and looks up just once what all pieces share.
class PiecePainter {
public:
    PiecePainter(Images& images, const Game& game, Faces& faces);

    /// With its damage and the decals that it carries.
    void paint(Raster& target, Vec2 corner, const PieceView& piece);
    /// One that is not on a block.
    void paint(Raster& target, Vec2 corner, const Decal& decal);

    /// Absent for a piece that does not fit into one.
    [[nodiscard]] std::optional<Stamp> stamp_of(const Fragment& fragment, float settled);

    /// These change whenever the look does.
    [[nodiscard]] std::uint64_t signature(const Decal& decal) const;
    /// Of the decals on a block and its descendants. 0 if there are none.
    [[nodiscard]] std::uint64_t signature(RootId root) const;

private:
    struct Marks {
        std::vector<const Decal*> decals;
        std::vector<std::uint64_t> signatures; ///< of each
        std::uint64_t signature = 0;
    };

    [[nodiscard]] const Marks& marks_on(RootId root) const;
    const Faces::Face& face_of(const PieceView& piece);

    Images* images_;
    const Game* game_;
    Faces* faces_;
    std::vector<std::uint64_t> decal_looks_;
    std::unordered_map<RootId, Marks> marks_;
    Marks no_marks_;
    Polygon shape_; ///< of the piece being painted
};

} // namespace kladfall
