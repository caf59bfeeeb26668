#include "sim/actors/flight_path.hpp"

#include "sim/blocks/ropes.hpp"
#include <algorithm>
#include <deque>

namespace kladfall {
namespace {

/// The cells at whose middles a path may begin. A block may lie on the middle of GBot's own.
std::vector<Cell> first_cells(const World& world, const Gbot& gbot, Grinding grinding) {
    const Cell own = cell_at(gbot.position);
    if (grinding == Grinding::allowed) {
        return {own};
    }
    std::vector<Cell> cells;
    for (const Cell cell : world.arena.tiles().cells_in(own.rect().grown(1))) {
        if (can_fly(world, gbot.position, cell.centre(), grinding)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

bool can_fly(const World& world, Vec2 from, Vec2 to, Grinding grinding, float margin) {
    const Rect box = Rect::around(from, tuning::gbot_half_size).grown(margin);
    const Space& blocks = world.blocks.space();
    const bool limited = world.mode == Mode::level;
    const auto stops = [&](const Body* body) {
        return (grinding == Grinding::none || (limited && blocks.material_of(*body).stops_gbot)) &&
               sweep(box, to - from, *body, contact_slack);
    };
    return !(limited && world.obstacles().sweep_cells(box, to - from)) &&
           std::ranges::none_of(blocks.near(box.swept(to - from)), stops) &&
           (grinding == Grinding::allowed || ropes_met(blocks, box, to - from).empty());
}

std::vector<Cell> flight_path(const World& world, const Gbot& gbot, Cell goal, Grinding grinding) {
    const Grid<Tile>& tiles = world.arena.tiles();
    if (!tiles.contains(goal)) {
        return {};
    }
    if (can_fly(world, gbot.position, goal.centre(), grinding)) {
        return {goal};
    }
    Grid<std::optional<Cell>> came_from(tiles.width(), tiles.height());
    std::deque<Cell> open;
    for (const Cell first : first_cells(world, gbot, grinding)) {
        came_from[first] = first;
        open.push_back(first);
    }
    if (open.empty()) {
        return {};
    }
    Cell nearest = open.front();
    for (; !open.empty() && nearest != goal; open.pop_front()) {
        const Cell cell = open.front();
        if (length(cell.centre() - goal.centre()) < length(nearest.centre() - goal.centre())) {
            nearest = cell;
        }
        for (const Cell next : {cell.beside(-1), cell.beside(1), cell.above(), cell.below()}) {
            if (tiles.contains(next) && !came_from[next] &&
                can_fly(world, cell.centre(), next.centre(), grinding)) {
                came_from[next] = cell;
                open.push_back(next);
            }
        }
    }
    std::vector<Cell> path{nearest};
    while (came_from[path.back()] != path.back()) {
        path.push_back(came_from[path.back()].value_or(path.back()));
    }
    return path;
}

} // namespace kladfall
