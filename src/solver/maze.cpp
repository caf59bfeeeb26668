#include "solver/maze.hpp"

#include "sim/actors/cell_moves.hpp"

#include <queue>

namespace kladfall {
namespace {

Grid<std::uint8_t> gbot_range(const World& world) {
    const Grid<Tile>& tiles = world.arena.tiles();
    const Space& blocks = world.blocks.space();
    Grid<std::uint8_t> seen(tiles.width(), tiles.height());
    std::vector<Cell> open;
    if (!world.gbots.empty()) {
        open.push_back(cell_at(world.gbots[0].position));
    }
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        const Body* block = blocks.at(cell.centre());
        if (tiles.contains(cell) && seen[cell] == 0 && !world.arena.solid(cell) &&
            (block == nullptr || !blocks.material_of(*block).stops_gbot)) {
            seen[cell] = 1;
            open.insert(open.end(), {cell.beside(-1), cell.beside(1), cell.above(), cell.below()});
        }
    }
    return seen;
}

} // namespace

Maze::Maze(const World& world)
    : arena_(world.arena), clearing_(arena_.tiles().width(), arena_.tiles().height()),
      on_block_(clearing_.width(), clearing_.height()) {
    const Space& blocks = world.blocks.space();
    const Grid<std::uint8_t> range = blocks.bodies().empty() ? on_block_ : gbot_range(world);
    for (const auto& [id, block] : blocks.bodies()) {
        const Material& material = blocks.material_of(block);
        const bool shootable =
            material.destructible.threshold < 10 && !(material.prop && material.prop->blast);
        for (const Cell cell :
             clearing_.cells_in(bounds(block.world_outline).grown(tile_size / 2))) {
            if (overlaps(body_in(cell), block, contact_slack)) {
                const Clearing without_gbot = shootable ? Clearing::by_shots : Clearing::never;
                clearing_[cell] = std::max(clearing_[cell], range[cell] != 0 && !material.stops_gbot
                                                                ? Clearing::by_gbot
                                                                : without_gbot);
            } else if (overlaps(soles_in(cell), block, contact_slack)) {
                on_block_[cell] = 1;
            }
        }
    }
}

bool Maze::may_lead(Cell from, Cell to) const {
    if (never_opens(tile(from)) || arena_.drowns(from) || clearing(from) == Clearing::never) {
        return false;
    }
    if (to.y != from.y) {
        return to.y > from.y || can_climb(arena_, from, -1);
    }
    return starts_solid(tile(from.below())) || has_foothold(arena_, from, false) ||
           stands_on_block(from);
}

Grid<int> Maze::distances_to(const std::vector<Cell>& goals, bool through_gates) const {
    Grid<int> ticks(clearing_.width(), clearing_.height(), unreachable);
    using Open = std::tuple<int, int, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    for (const Cell goal : goals) {
        open.emplace(ticks[goal] = 0, goal.x, goal.y);
    }
    while (!open.empty()) {
        const auto [here, x, y] = open.top();
        open.pop();
        const Cell cell{x, y};
        const int there = here + pace::run + (tile(cell) == Tile::brick ? 4 * pace::shot : 0);
        for (const Cell from : {cell.beside(-1), cell.beside(1), cell.above(), cell.below()}) {
            if (ticks.contains(from) && there < ticks[from] && may_lead(from, cell) &&
                (through_gates || info_of(tile(from)).opener != Opener::key ||
                 !arena_.solid(from))) {
                open.emplace(ticks[from] = there, from.x, from.y);
            }
        }
    }
    return ticks;
}

} // namespace kladfall
