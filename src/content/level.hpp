#pragma once

#include "base/grid.hpp"
#include "base/polygon.hpp"
#include "content/archetype.hpp"
#include "content/joint_spec.hpp"
#include "content/material.hpp"
#include "content/shape.hpp"
#include "content/theme.hpp"
#include "content/tile.hpp"

namespace kladfall {

enum class Mode : std::uint8_t { level, sandbox };
inline constexpr std::array<std::string_view, 2> mode_names{"level", "sandbox"};

/// Names the blocks that are to move as one wherever they share an edge.
enum class BondId : std::uint32_t {};

/// How a block keeps its structure from moving.
enum class Anchoring : std::uint8_t {
    none,
    gripping, ///< for as long as it touches the terrain
    pinned,   ///< wherever it is
};

/// An image that is stretched over one block or several. It has no effect on play.
struct BlockPicture {
    std::string file; ///< in assets/images, or an absolute path; "" for one that is missing
    Pose pose;        ///< of its top-left corner, in the arena as the level starts
    Vec2 size;        ///< px

    bool operator==(const BlockPicture&) const = default;
};

inline constexpr std::size_t max_block_corners = 32;
inline constexpr float longest_picture_side = 4096; ///< px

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

    std::optional<float> friction; ///< the material's if absent
    float bounce = 0;
    std::optional<BondId> bond;
    std::optional<Anchoring> anchoring; ///< by the material if absent
    bool precious = false;
    bool gridded = false;               ///< it is one square of a larger block
    std::optional<std::size_t> picture; ///< an index of the level's pictures
    std::optional<std::size_t> entry;   ///< which `[[block]]` of the file it is from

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

/// It is on while any of its plates is held down. Then its shutters stand open and its motors run.
struct Link {
    std::vector<Cell> plates;
    std::vector<Cell> shutters;
    std::string name;   ///< by which a motor finds it
    Tick hold = 0;      ///< for which it stays on after the plates are let go
    bool latch = false; ///< it stays on for good

    bool operator==(const Link&) const = default;
};

/// An enemy, a pick-up or another entity, in the middle of a cell.
struct Spawn {
    ArchetypeId type{};
    Cell cell;

    bool operator==(const Spawn&) const = default;
};

/// An enemy that rides on the block at or beside its place.
struct MountSpec {
    ArchetypeId type{};
    Vec2 at; ///< px

    bool operator==(const MountSpec&) const = default;
};

enum class FindKind : std::uint8_t { gold, key };
inline constexpr std::array<std::string_view, 2> find_kind_names{"gold", "key"};

/// Treasure inside the block at its place.
struct FindSpec {
    FindKind kind = FindKind::gold;
    Vec2 at; ///< px

    bool operator==(const FindSpec&) const = default;
};

/// A signpost, whose text shows while a runner or GBot is near.
struct Sign {
    Vec2 corner; ///< px: the top left of its tile
    std::string text;

    bool operator==(const Sign&) const = default;
    [[nodiscard]] Rect rect() const { return Rect::sized(corner, {tile_size, tile_size}); }
};

/// A mark that is there from the start, on whatever lies at its place, and never fades.
struct DecalSpec {
    std::string material; ///< by name, as a replay does not embed decals.toml
    Pose pose;
    float half_width = 0; ///< px

    bool operator==(const DecalSpec&) const = default;
};

/// GBot's battery, in multiples of the usual one's figures.
struct Battery {
    float capacity = 1;
    float recharge = 1;

    bool operator==(const Battery&) const = default;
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
inline constexpr std::size_t max_level_finds = 200;
inline constexpr std::size_t max_level_mounts = 200;
inline constexpr std::size_t max_level_signs = 100;
inline constexpr std::size_t max_level_decals = 256;
inline constexpr std::size_t max_starts = 2;  ///< in a map
inline constexpr std::size_t max_runners = 4; ///< in a run

struct Level {
    std::string title;
    std::string author;
    std::string hint;
    std::string nudge; ///< a stronger hint, which a player has to ask for
    std::string chapter;
    std::string music; ///< played in place of the theme's
    int horizon = 0;   ///< the row above which the theme's vista shows in place of the back wall
    std::optional<Tick> par;

    Mode mode = Mode::level;
    Theme theme = Theme::cellar;
    float actor_mass = 0; ///< kg, of each runner and guard
    Battery battery;
    Grid<Tile> tiles;
    std::vector<Cell> runners;
    std::vector<Cell> guards;
    std::optional<Cell> gbot;
    std::vector<Cell> torches;
    std::vector<BlockSpec> blocks;
    std::vector<Link> links; ///< each plate and each shutter is in just one
    std::vector<Spawn> spawns;
    std::vector<Opening> openings;
    std::vector<BlockPicture> pictures;
    std::vector<JointSpec> joints;
    std::vector<FindSpec> finds;
    std::vector<MountSpec> mounts;
    std::vector<Sign> signs;
    std::vector<DecalSpec> decals;

    bool operator==(const Level&) const = default;

    /// Those who have no start of their own share the first. A level with no runner gets none.
    void add_runners_up_to(std::size_t players) {
        while (!runners.empty() && runners.size() < players) {
            runners.push_back(runners[0]);
        }
    }
};

} // namespace kladfall
