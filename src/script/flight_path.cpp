#include "script/flight_path.hpp"

#include <deque>

namespace kladfall {
namespace {

bool can_fly(const World& world, Vec2 from, Vec2 to) {
    const Rect box = Rect::around(from, tuning::gbot_half_size);
    const Space& blocks = world.blocks.space();
    const auto stops = [&](const Body* body) {
        return blocks.material_of(*body).stops_gbot && sweep(box, to - from, *body, contact_slack);
    };
    return world.mode == Mode::sandbox ||
           (!world.obstacles().sweep_cells(box, to - from) &&
            std::ranges::none_of(blocks.near(box.swept(to - from)), stops));
}

} // namespace

std::vector<Cell> flight_path(const World& world, const Gbot& gbot, Cell goal) {
    const Grid<Tile>& tiles = world.arena.tiles();
    const Cell start = cell_at(gbot.position);
    if (!tiles.contains(goal)) {
        return {};
    }
    if (can_fly(world, gbot.position, goal.centre())) {
        return {goal};
    }

    Grid<std::optional<Cell>> came_from(tiles.width(), tiles.height());
    came_from[start] = start;
    for (std::deque<Cell> open{start}; !open.empty() && !came_from[goal]; open.pop_front()) {
        const Cell cell = open.front();
        for (const Cell next : {cell.beside(-1), cell.beside(1), cell.above(), cell.below()}) {
            if (tiles.contains(next) && !came_from[next] &&
                can_fly(world, cell.centre(), next.centre())) {
                came_from[next] = cell;
                open.push_back(next);
            }
        }
    }
    if (!came_from[goal]) {
        return {};
    }
    std::vector<Cell> path{goal};
    while (path.back() != start) {
        path.push_back(came_from[path.back()].value_or(start));
    }
    return path;
}

} // namespace kladfall
