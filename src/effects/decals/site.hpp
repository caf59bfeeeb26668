#pragma once

#include "effects/decals/decal.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// A place that can take a mark.
struct Site {
    Anchor anchor;
    Surface surface = Surface::concrete;
    Pose pose;                    ///< in the anchor's frame, and level in the arena
    const Body* member = nullptr; ///< its block, if the mark may spread from it over a structure

    /// These take a point in the arena.
    static Site on_back_wall(Vec2 point) {
        return {anchor::BackWall{}, Surface::concrete, {point}};
    }
    static Site on_block(const World& world, const Piece& block, Vec2 point);
    /// Nothing if the cell has no face to mark.
    static std::optional<Site> on_cell(const World& world, Cell cell, Vec2 point);
    /// The block or the solid cell at the point, if there is one.
    static std::optional<Site> on_solid(const World& world, Vec2 point);
    /// The same, or else the back wall.
    static Site under(const World& world, Vec2 point) {
        return on_solid(world, point).value_or(on_back_wall(point));
    }
};

} // namespace kladfall
