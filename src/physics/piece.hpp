#pragma once

#include "content/level.hpp"

namespace kladfall {

/// Names a block as the level placed it, and with it all that it ever splits into.
enum class RootId : std::uint32_t {};

/// A place in a block's family tree: which child was taken at each split.
struct Lineage {
    RootId root{};
    std::uint8_t bits = 0; ///< of `path` in use, from the lowest
    std::uint64_t path = 0;

    bool operator==(const Lineage&) const = default;
    [[nodiscard]] Lineage child(std::size_t index, std::size_t siblings) const;
    /// Every fragment descends from itself.
    [[nodiscard]] bool descends_from(const Lineage& ancestor) const;
};

/// A block or a part of one, apart from where it is.
struct Fragment {
    Polygon outline; ///< px from its centre of mass
    // These follow from the outline. `set_outline` keeps them, as every frame asks for them.
    float area = 0;  ///< px²
    float reach = 0; ///< px to its farthest corner
    int side = 0;    ///< px, if it is a square of whole pixels
    /// Where that centre lies in the root's picture. Children keep their parent's axes, so a
    /// point `p` of any fragment shows the picture at `picture_centre + p`.
    Vec2 picture_centre;
    int face = 0; ///< the side of the root, if it is a square with a picture of its own
    MaterialId material{};
    float mass = 0;             ///< kg
    float energy_threshold = 0; ///< J
    float friction = 0;
    float bounce = 0; ///< the share of its speed that it keeps in a collision
    Lineage lineage;
    std::uint32_t fresh_edges = 0; ///< bit i: the edge from corner i was cut by the last split
    Destructible destructible;
    std::uint8_t parent_stage = 0; ///< the damage that its parent showed, for a seamless split
    SplitStyle style = SplitStyle::quad;
    bool prop = false;
    bool precious = false; ///< the level is lost if it breaks

    void set_outline(Polygon corners);

    /// Where its centre lies in the frame of a fragment that it was split from.
    [[nodiscard]] Vec2 offset_in(const Fragment& ancestor) const {
        return picture_centre - ancestor.picture_centre;
    }
    /// px: the side of a square of the same area.
    [[nodiscard]] float size() const { return std::sqrt(area); }
    [[nodiscard]] bool smaller_than(int px) const {
        constexpr float rounding = 0.999F;
        return area < static_cast<float>(px * px) * rounding;
    }

    /// A prop, or a block of a tile's area or more, carries, blocks and crushes. All else is
    /// rubble.
    [[nodiscard]] bool bears() const { return prop || !smaller_than(tile_px); }
    [[nodiscard]] std::optional<int> square_side() const {
        return side > 0 && !prop ? std::optional(side) : std::nullopt;
    }
};

struct Motion {
    Pose pose;
    Vec2 velocity;  ///< px/s
    float spin = 0; ///< radians/s

    [[nodiscard]] Vec2 velocity_at(Vec2 point) const {
        return velocity + perpendicular(point - pose.position) * spin;
    }
};

struct Piece {
    Fragment fragment;
    Motion motion;

    /// The outline, in the arena.
    [[nodiscard]] Polygon shape() const { return transformed(fragment.outline, motion.pose); }
};

[[nodiscard]] Piece make_piece(const BlockSpec& spec, const Material& material, RootId root);

} // namespace kladfall
