#pragma once

#include "base/grid.hpp"
#include "base/polygon.hpp"
#include "content/archetype.hpp"
#include "content/material.hpp"
#include "content/shape.hpp"
#include "content/tile.hpp"

namespace kladfall {

enum class Mode : std::uint8_t { level, sandbox };
inline constexpr std::array<std::string_view, 2> mode_names{"level", "sandbox"};

enum class Theme : std::uint8_t { cellar, cistern, quarry, foundry, sanctum };
inline constexpr std::array<std::string_view, 5> theme_names{"cellar", "cistern", "quarry",
                                                             "foundry", "sanctum"};

/// A block as a level places it.
struct BlockSpec {
    Vec2 corner;     ///< px: the top left of its outline, before it is turned
    Polygon outline; ///< px from `corner`
    MaterialId material{};
    float angle = 0;                          ///< radians, about its centre
    std::optional<float> mass;                ///< kg; from the material's density if absent
    std::optional<float> energy_threshold;    ///< J; the material's if absent
    std::optional<SplitStyle> split;          ///< the material's if absent
    std::optional<Destructible> destructible; ///< the material's, by its size, if absent

    bool operator==(const BlockSpec&) const = default;

    static BlockSpec square(Vec2 corner, float side, MaterialId material) {
        return {corner, to_polygon({{}, {side, side}}), material};
    }

    /// The outline in the arena.
    [[nodiscard]] Polygon shape() const {
        const Vec2 centre = centroid(outline);
        return transformed(transformed(outline, {-centre}), {corner + centre, angle});
    }

    /// A prop stands in the middle of its cell's floor.
    static BlockSpec prop(Vec2 cell_corner, const Prop& prop, MaterialId material) {
        const Vec2 spare = Vec2{tile_size, tile_size} - prop.size;
        return {cell_corner + Vec2{spare.x / 2, spare.y}, outline_of(prop), material};
    }
};

/// Its shutters stand open while any of its plates is held down.
struct Link {
    std::vector<Cell> plates;
    std::vector<Cell> shutters;

    bool operator==(const Link&) const = default;
};

/// An enemy, a pick-up or another entity, in the middle of a cell.
struct Spawn {
    ArchetypeId type{};
    Cell cell;

    bool operator==(const Spawn&) const = default;
};

/// An opening in the back wall, through which the backdrop shows.
struct Opening {
    Cell corner;
    Cell size;

    bool operator==(const Opening&) const = default;

    [[nodiscard]] Rect rect() const { return Rect::sized(corner.corner(), size.corner()); }
};

inline constexpr int level_format = 1;
inline constexpr int max_map_side = 512;
inline constexpr std::size_t max_level_blocks = 10'000;
inline constexpr std::size_t max_level_spawns = 2000;
inline constexpr std::size_t max_starts = 2;  ///< in a map
inline constexpr std::size_t max_runners = 4; ///< in a run

struct Level {
    std::string title;
    std::string hint;
    std::string nudge; ///< a stronger hint, which a player has to ask for
    std::string chapter;
    std::optional<Tick> par;

    Mode mode = Mode::level;
    Theme theme = Theme::cellar;
    Grid<Tile> tiles;
    std::vector<Cell> runners;
    std::vector<Cell> guards;
    std::optional<Cell> gbot;
    std::vector<Cell> torches;
    std::vector<BlockSpec> blocks;
    std::vector<Link> links; ///< each plate and each shutter is in just one
    std::vector<Spawn> spawns;
    std::vector<Opening> openings;

    bool operator==(const Level&) const = default;

    /// Those who have no start of their own share the first. A level with no runner gets none.
    void add_runners_up_to(std::size_t players) {
        while (!runners.empty() && runners.size() < players) {
            runners.push_back(runners[0]);
        }
    }
};

} // namespace kladfall
