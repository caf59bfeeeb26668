#pragma once

#include "base/random.hpp"
#include "content/level.hpp"
#include "physics/terrain.hpp"
#include "sim/arena/brick.hpp"

#include <deque>

namespace kladfall {

/// A chest, a door or a gate.
struct Openable {
    Cell cell;
    std::optional<Tick> opened_at;
};

/// The tiles, and the state of those that change.
class Arena {
public:
    /// `random` picks the chest that holds the key.
    Arena(const Grid<Tile>& tiles, Random& random);

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }
    [[nodiscard]] Rect bounds() const { return tiles_.bounds(); }
    /// A hash of the tiles, which never change.
    [[nodiscard]] std::uint64_t layout() const { return layout_; }
    /// The map's sides and top are walls, and below it there is nothing.
    [[nodiscard]] Tile tile(Cell cell) const {
        return tiles_.value_or(cell, cell.y >= tiles_.height() ? Tile::empty : Tile::wall);
    }

    [[nodiscard]] bool solid(Cell cell) const { return ground_at(terrain_, cell) == Ground::solid; }
    [[nodiscard]] Footing footing(Cell cell) const { return info_of(tile(cell)).footing; }
    [[nodiscard]] bool ladder(Cell cell) const { return footing(cell) == Footing::ladder; }
    [[nodiscard]] bool drowns(Cell cell) const { return footing(cell) == Footing::drowning; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

    /// In reading order.
    [[nodiscard]] const std::vector<Brick>& bricks() const { return bricks_; }
    [[nodiscard]] const std::vector<Openable>& openables() const { return openables_; }
    /// Null if the cell holds no such thing.
    [[nodiscard]] const Brick* brick(Cell cell) const;
    [[nodiscard]] const Openable* openable(Cell cell) const;

    [[nodiscard]] std::optional<Cell> key_cell() const { return key_cell_; }
    [[nodiscard]] int chest_count() const { return chest_count_; }
    /// The destroyed bricks, the next to close first.
    [[nodiscard]] const std::deque<Cell>& regrowing() const { return regrowing_; }

    /// Gives the quarter that was removed.
    int hit_brick(Cell cell, Side from, Tick now);
    /// Makes one brick whose time has come whole again, and says which.
    std::optional<Cell> close_next_brick(Tick now);
    /// Opens a chest or a door at that tick. With no tick, shuts it again.
    void set_opened(Cell cell, std::optional<Tick> tick);
    /// For a network client: sets a brick as the host has it.
    void mirror_brick(const Brick& brick) {
        bricks_[slots_[brick.cell]] = brick;
        terrain_[brick.cell] = brick.solid() ? Ground::solid : Ground::open;
    }

    void set_shutter(Cell cell, bool open) { terrain_[cell] = open ? Ground::open : Ground::solid; }

private:
    Grid<Tile> tiles_;
    Terrain terrain_;
    Grid<std::uint32_t> slots_; ///< a cell's index in `bricks_` or `openables_`
    std::vector<Brick> bricks_;
    std::vector<Openable> openables_;
    std::deque<Cell> regrowing_;
    std::optional<Cell> key_cell_;
    int chest_count_ = 0;
    std::uint64_t layout_ = 0;
};

} // namespace kladfall
