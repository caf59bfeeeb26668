#pragma once

#include "base/grid.hpp"
#include "content/tile.hpp"

namespace kladfall {

using Terrain = Grid<Ground>;

/// The map's sides and top act as walls, and its bottom is open.
[[nodiscard]] inline Ground ground_at(const Terrain& terrain, Cell cell) {
    return terrain.value_or(cell, cell.y >= terrain.height() ? Ground::open : Ground::solid);
}

inline constexpr float terrain_friction = 0.6F;

/// px from the top of a pool's uppermost cell down to the water.
inline constexpr float water_line = 6;

/// Water under a roof, or under more water, fills its cell.
[[nodiscard]] inline bool is_surface(const Terrain& terrain, Cell water) {
    const Ground above = ground_at(terrain, water.above());
    return above != Ground::water && above != Ground::solid;
}

/// True if a solid cell lies between two points. Those that they are in do not count.
[[nodiscard]] bool shielded(const Terrain& terrain, Vec2 from, Vec2 to);

/// Two rectangles that reach just past the four sides but not the corners, which hold nothing up.
[[nodiscard]] std::array<Rect, 2> grips_of(Rect extent);

/// Whether an anchored block of this extent has terrain to hold on to.
[[nodiscard]] bool holds_terrain(const Terrain& terrain, Rect extent);

/// A straight face of the terrain. The solid lies to the right, on the screen, of `from` to `to`.
struct Face {
    Vec2 from;
    Vec2 to;

    bool operator==(const Face&) const = default;
};

/// The faces along one line of the grid, each as long as it can be: blocks snag on seams.
/// Row `y` is the line along the top of those cells, and column `x` that along their left.
[[nodiscard]] std::vector<Face> faces_on_row(const Terrain& terrain, int y);
[[nodiscard]] std::vector<Face> faces_on_column(const Terrain& terrain, int x);

} // namespace kladfall
