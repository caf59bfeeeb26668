#include "sim/actors/pathfinder.hpp"

#include "sim/actors/cell_moves.hpp"

namespace kladfall {
namespace {

int distance(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// The arena by whole cells, with its bricks, doors and blocks as they are now.
struct Ways {
    const Obstacles& obstacles;
    PathOptions options;
    Cell goal;

    [[nodiscard]] bool can_enter(Cell cell, int dx) const {
        const Arena& arena = obstacles.arena;
        const Tile tile = arena.tile(cell);
        if (!arena.tiles().contains(cell) || arena.drowns(cell) ||
            (tile == Tile::exit && options.is_runner && cell != goal)) {
            return false;
        }
        return arena.solid(cell) ? options.is_runner && opens_for(tile, dx, options.has_key)
                                 : !obstacles.block_in(body_in(cell));
    }

    /// Calls `go` with each cell that someone who stands in `cell` can make for.
    void for_each_step(Cell cell, auto go) const {
        go(cell.beside(-1));
        go(cell.beside(1));
        for (const int dy : {-1, 1}) {
            if (can_climb(obstacles.arena, cell, dy)) {
                go(Cell{cell.x, cell.y + dy});
            }
        }
    }
};

} // namespace

void Pathfinder::begin_search(const Grid<Tile>& tiles) {
    if (visited_.width() != tiles.width() || visited_.height() != tiles.height()) {
        visited_ = {tiles.width(), tiles.height()};
    }
    ++search_;
}

std::size_t Pathfinder::index_of(Node node) const {
    return (static_cast<std::size_t>(node.cell.y) * visited_.width() + node.cell.x) * 2 +
           (node.falling ? 1 : 0);
}

int Pathfinder::least_distance(Cell goal) const {
    int least = 0;
    for (const DeadEnd& end : dead_ends_) {
        if (end.goal == goal && std::ranges::all_of(open_, [&](const Open& start) {
                return end.nodes[index_of(start.node)];
            })) {
            least = std::max(least, end.distance);
        }
    }
    return least;
}

void Pathfinder::note_dead_end(Cell goal, int distance, int searched) {
    // Noting it takes a look at every cell, which a short search is not worth.
    if (!open_.empty() || searched <= visited_.width() * visited_.height() / 32) {
        return;
    }
    std::vector<bool> nodes(index_of({{0, visited_.height()}}));
    for (const Cell cell : visited_.cells()) {
        nodes[index_of({cell, false})] = visited_[cell][0] == search_;
        nodes[index_of({cell, true})] = visited_[cell][1] == search_;
    }
    dead_ends_.push_back({goal, distance, std::move(nodes)});
}

bool Pathfinder::visit(Node node) {
    std::uint32_t& mark = visited_[node.cell][node.falling ? 1 : 0];
    const bool fresh = mark != search_;
    mark = search_;
    return fresh;
}

Route Pathfinder::find(const Walker& walker, Cell goal, PathOptions options,
                       const Obstacles& obstacles) {
    const Arena& arena = obstacles.arena;
    const Cell start = walker.cell();
    if (!arena.tiles().contains(start)) {
        return {start};
    }
    begin_search(arena.tiles());

    const Ways ways{obstacles, options, goal};
    const auto later = [](const Open& a, const Open& b) {
        return a.estimate != b.estimate ? a.estimate > b.estimate : a.order < b.order;
    };
    int order = 0;
    open_.assign(1, {.node = {start, walker.stance == Stance::falling}, .first = start});
    Route nearest{start};
    int nearest_distance = std::numeric_limits<int>::max();
    // One who stands on the very edge of the next cell's floor may still turn back.
    const Cell back = start.beside(walker.feet.x < start.centre().x ? -1 : 1);
    if (walker.stance != Stance::falling && !is_carried(obstacles, start, false) &&
        ways.can_enter(back, 0)) {
        open_.push_back({1 + distance(back, goal), ++order, 1, {back}, back});
        std::ranges::push_heap(open_, later);
    }

    const int least = options.is_runner ? 0 : least_distance(goal);
    int left = options.search_limit;
    while (!open_.empty() && left > 0 && nearest_distance > least) {
        std::ranges::pop_heap(open_, later);
        const Open here = open_.back();
        open_.pop_back();
        const Cell cell = here.node.cell;
        if (cell == goal) {
            return {here.first, here.steps, true};
        }
        if (!visit(here.node)) {
            continue;
        }
        --left;

        const auto try_move = [&](Cell to, bool falling) {
            if (ways.can_enter(to, to.x - cell.x)) {
                open_.push_back({here.steps + 1 + distance(to, goal),
                                 ++order,
                                 here.steps + 1,
                                 {to, falling},
                                 here.steps == 0 ? to : here.first});
                std::ranges::push_heap(open_, later);
            }
        };
        if (!is_carried(obstacles, cell, here.node.falling)) {
            try_move(cell.below(), true);
            continue;
        }
        if (distance(cell, goal) < nearest_distance) {
            nearest = {here.first, here.steps};
            nearest_distance = distance(cell, goal);
        }
        ways.for_each_step(cell, [&](Cell to) { try_move(to, false); });
    }
    if (!options.is_runner) {
        note_dead_end(goal, nearest_distance, options.search_limit - left);
    }
    return nearest;
}

Buttons head_for(const Walker& walker, Cell next) {
    const Cell own = walker.cell();
    const Vec2 offset = Walker::in(own).feet - walker.feet;
    // Off the middle, down could take a ladder beside the cell instead of the drop below it.
    const bool lines_up_first = next == own.below() && std::abs(offset.x) > 6;
    if (next != own && !lines_up_first) {
        return {.left = (next.x < own.x),
                .right = (next.x > own.x),
                .up = (next.y < own.y),
                .down = (next.y > own.y)};
    }
    // Lets go early enough to stop without swinging about the middle.
    if (!lines_up_first && walker.stance == Stance::climbing && std::abs(offset.y) > 1.5F) {
        return {.up = (offset.y < 0), .down = (offset.y > 0)};
    }
    return {.left = (offset.x < -3), .right = (offset.x > 3)};
}

} // namespace kladfall
