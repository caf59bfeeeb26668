#include "sim/arena/arena.hpp"
#include "base/hasher.hpp"

namespace kladfall {

Arena::Arena(const Grid<Tile>& tiles, Random& random)
    : tiles_(tiles), terrain_(tiles.width(), tiles.height()),
      slots_(tiles.width(), tiles.height()) {
    std::vector<Cell> key_chests;
    for (const Cell cell : tiles.cells()) {
        const Tile kind = tiles[cell];
        terrain_[cell] = info_of(kind).ground;
        layout_ = mixed(mixed(layout_, cell.x), static_cast<std::uint64_t>(kind));
        if (kind == Tile::brick) {
            slots_[cell] = static_cast<std::uint32_t>(bricks_.size());
            bricks_.push_back({cell});
        } else if (is_door(kind) || is_chest(kind)) {
            slots_[cell] = static_cast<std::uint32_t>(openables_.size());
            openables_.push_back({cell});
        }
        chest_count_ += is_chest(kind) ? 1 : 0;
        if (kind == Tile::key_chest) {
            key_chests.push_back(cell);
        }
    }
    if (!key_chests.empty()) {
        key_cell_ = key_chests[random.below(static_cast<int>(key_chests.size()))];
    }
}

const Brick* Arena::brick(Cell cell) const {
    return tile(cell) == Tile::brick ? &bricks_[slots_[cell]] : nullptr;
}

const Openable* Arena::openable(Cell cell) const {
    return is_door(tile(cell)) || is_chest(tile(cell)) ? &openables_[slots_[cell]] : nullptr;
}

int Arena::hit_brick(Cell cell, Side from, Tick now) {
    Brick& target = bricks_[slots_[cell]];
    const int quarter = target.hit(from, now);
    if (!target.solid()) {
        terrain_[cell] = Ground::open;
        regrowing_.push_back(cell);
    }
    return quarter;
}

std::optional<Cell> Arena::close_next_brick(Tick now) {
    if (regrowing_.empty() || bricks_[slots_[regrowing_.front()]].closes_in(now) > 0) {
        return std::nullopt;
    }
    const Cell cell = regrowing_.front();
    regrowing_.pop_front();
    bricks_[slots_[cell]] = {cell};
    terrain_[cell] = Ground::solid;
    return cell;
}

void Arena::set_opened(Cell cell, std::optional<Tick> tick) {
    openables_[slots_[cell]].opened_at = tick;
    terrain_[cell] = tick ? Ground::open : info_of(tiles_[cell]).ground;
}

} // namespace kladfall
