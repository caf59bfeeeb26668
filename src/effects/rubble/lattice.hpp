#pragma once

#include "base/polygon.hpp"
#include "physics/terrain.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <optional>

namespace kladfall {

enum class RubbleId : std::uint32_t {};

/// A square of the lattice: room for one grain.
struct Spot {
    static constexpr int px = 4;
    static constexpr int per_tile = tile_px / px;

    int x = 0;
    int y = 0;

    bool operator==(const Spot&) const = default;
    [[nodiscard]] constexpr Spot moved(int dx, int dy) const { return {x + dx, y + dy}; }
    [[nodiscard]] constexpr Cell cell() const { return {x >> 3, y >> 3}; }
    [[nodiscard]] constexpr Vec2 centre() const {
        return Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * px;
    }

    [[nodiscard]] constexpr Rect rect() const { return Rect::around(centre(), Vec2{px, px} / 2); }
};

inline Spot spot_at(Vec2 point) {
    return {floor_to_int(point.x / Spot::px), floor_to_int(point.y / Spot::px)};
}

/// The spots whose centres a shape covers: for each tile, a bit for each of them.
using Footprint = std::vector<std::pair<Cell, std::uint64_t>>;
enum class Cover : std::uint8_t { lump, block };

/// Where there is room for a grain: the terrain, and what each spot of it holds or lies under.
/// A test for room reads one word. Tiles that rubble never reached take no more memory than that.
class Lattice {
public:
    explicit Lattice(const Terrain& terrain);

    [[nodiscard]] bool taken(Spot spot) const {
        const Cell cell = spot.cell();
        if (!tiles_.contains(cell)) {
            return cell.y < tiles_.height();
        }
        const Square& tile = tiles_[cell];
        return tile.ground == Ground::solid || (tile.taken >> index_of(spot) & 1U) != 0;
    }

    [[nodiscard]] bool floor_under(Spot spot) const {
        const Spot below = spot.moved(0, 1);
        return taken(below) || (below.y % Spot::per_tile == 0 && ground(below) == Ground::ledge);
    }

    [[nodiscard]] bool in_terrain(Spot spot) const { return ground(spot) == Ground::solid; }
    /// True if the terrain or a bearing block covers the spot.
    [[nodiscard]] bool walled_in(Spot spot) const;
    /// Whether a bearing block covers any spot of the tiles that `area` touches.
    [[nodiscard]] bool has_block_near(Rect area) const;
    [[nodiscard]] bool wet(Spot spot) const;
    [[nodiscard]] bool below_the_map(Spot spot) const { return spot.cell().y >= tiles_.height(); }
    [[nodiscard]] std::optional<RubbleId> grain(Spot spot) const;

    /// Calls `visit(spot, id)` for each grain whose spot `area` touches.
    template <typename Visit>
    void for_each_grain(Rect area, Visit visit) const {
        const Spot first = spot_at(area.min);
        const Spot last = spot_at(area.max);
        for (const Cell cell : tiles_.cells_in(area)) {
            const Patch& patch = patches_[tiles_[cell].patch];
            for_each_spot(cell, patch.held, [&](Spot spot) {
                if (spot.x >= first.x && spot.x <= last.x && spot.y >= first.y &&
                    spot.y <= last.y) {
                    visit(spot, patch.grains[index_of(spot)]);
                }
            });
        }
    }

    /// Only for a spot in the map that is not taken.
    void claim(Spot spot, RubbleId id);
    void release(Spot spot);
    /// Moves a cover to a new shape, or with an empty one removes it. Gives the grains it buried.
    int move_cover(Cover kind, Footprint& footprint, PolygonView shape);
    void set_ground(Cell cell, Ground ground);

    /// The spots that have come free, the earliest first.
    [[nodiscard]] std::optional<Spot> next_opened();
    /// The spots whose grains have been covered since the last call.
    [[nodiscard]] std::vector<Spot> take_buried();

private:
    static constexpr int spots_in_tile = Spot::per_tile * Spot::per_tile;

    struct Square {
        std::uint64_t taken = 0; ///< a bit for each spot
        std::uint32_t patch = 0; ///< the first patch is empty, and shared
        Ground ground = Ground::open;
    };
    /// A count for each spot of a tile. Word n holds bit n of all 64, so a shape is added to all
    /// its spots at once.
    struct Counts {
        std::array<std::uint64_t, 6> bits{};
        std::uint64_t any = 0; ///< the spots whose count is not 0

        void add(std::uint64_t spots, bool take_away);
    };

    struct Patch {
        std::uint64_t held = 0;       ///< the spots with a grain
        std::array<Counts, 2> covers; ///< by kind
        std::array<RubbleId, spots_in_tile> grains{};
    };

    template <typename Visit>
    static void for_each_spot(Cell cell, std::uint64_t spots, Visit visit) {
        for (; spots != 0; spots &= spots - 1) {
            const int i = std::countr_zero(spots);
            visit(Spot{cell.x * Spot::per_tile + i % Spot::per_tile,
                       cell.y * Spot::per_tile + i / Spot::per_tile});
        }
    }

    static unsigned index_of(Spot spot) {
        return static_cast<unsigned>(spot.y) % Spot::per_tile * Spot::per_tile +
               static_cast<unsigned>(spot.x) % Spot::per_tile;
    }

    [[nodiscard]] Ground ground(Spot spot) const;
    Patch& patch_for(Cell cell);
    /// Brings a tile's taken spots up to date, and notes those that have opened.
    void refresh(Cell cell, const Patch& patch);
    [[nodiscard]] bool has_grains_near(Cell cell) const;
    void trace(PolygonView shape, Footprint& footprint) const;

    Grid<Square> tiles_;
    std::vector<Patch> patches_;
    std::deque<Spot> opened_;
    std::vector<Spot> buried_;
    Footprint earlier_; ///< scratch for `move_cover`
};

} // namespace kladfall
