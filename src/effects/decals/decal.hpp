#pragma once

#include "content/decal_styles.hpp"
#include "physics/piece.hpp"
#include "sim/arena/arena.hpp"

#include <variant>

namespace kladfall {

/// The kinds of surface that a decal can be fixed to.
namespace anchor {

struct BackWall {};
/// The walls, which never change, so a mark may spread over several cells.
struct Walls {};
/// One brick or door. The mark goes with the quarters that it was on.
struct OneCell {
    Cell cell;
};

/// The piece that was marked, and all that it splits into. They share the one decal.
struct Block {
    Lineage lineage;
    int carriers = 1; ///< the living pieces that show some of it
};

} // namespace anchor

using Anchor = std::variant<anchor::BackWall, anchor::Walls, anchor::OneCell, anchor::Block>;

struct Decal {
    Anchor anchor;
    Pose pose;            ///< in the arena, or for a block in its root's picture
    float half_width = 0; ///< px
    DecalMaterialId material{};
    Tick born = 0;
    std::uint8_t variant = 0; ///< picks among its material's pictures
    bool lasting = false;     ///< the level's own, which never fades or gives up its slot

    [[nodiscard]] std::array<Vec2, 4> quad() const;
};

/// The parts of a decal that lie on its surface, in the arena. None for a decal on a block.
[[nodiscard]] std::vector<Polygon> patches_in_arena(const Decal& decal, const Arena& arena);

/// A decal whose pose is in the arena, fixed to a block where it lies.
[[nodiscard]] Decal fixed_to(const Piece& block, Decal decal);

/// False if the fragment surely carries none of the decal.
[[nodiscard]] bool may_lie_on(const Decal& decal, const Fragment& fragment);

[[nodiscard]] bool lies_on(const Decal& decal, const Fragment& fragment);

/// The part of a decal that a fragment carries, in the root's picture. Empty if there is none.
[[nodiscard]] Polygon patch_on(const Decal& decal, const Fragment& fragment);

} // namespace kladfall
