#include "sim/actors/pathfinder.hpp"

namespace kladfall {
namespace {

int distance(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// The arena by whole cells, as one traveller meets it.
struct Ways {
    const Obstacles& obstacles;
    Traveller traveller;
    Cell goal;

    [[nodiscard]] bool can_enter(Cell cell, int dx) const {
        const Arena& arena = obstacles.arena;
        const Tile tile = arena.tile(cell);
        if (!arena.tiles().contains(cell) || tile == Tile::water ||
            (tile == Tile::exit && traveller.is_runner && cell != goal)) {
            return false;
        }
        if (arena.solid(cell)) {
            return traveller.is_runner &&
                   ((tile == Tile::gate && traveller.has_key) ||
                    (tile == Tile::door_left && dx < 0) || (tile == Tile::door_right && dx > 0));
        }
        // A block no higher than a step is walked over.
        Rect body = Walker::in(cell).box();
        body.max.y -= tuning::step_height;
        return !obstacles.block_in(body);
    }

    [[nodiscard]] bool carries(Cell cell, bool falling) const {
        const Arena& arena = obstacles.arena;
        const Vec2 sole{tuning::walker_size.x / 2, tuning::step_height};
        return arena.solid(cell.below()) || arena.ladder(cell) || arena.ladder(cell.below()) ||
               (arena.tile(cell.below()) == Tile::bridge && !falling) ||
               obstacles.block_in(Rect::around(Walker::in(cell).feet, sole));
    }
};

} // namespace

bool Pathfinder::visit(Node node) {
    std::uint32_t& mark = visited_[node.cell][node.falling ? 1 : 0];
    const bool fresh = mark != search_;
    mark = search_;
    return fresh;
}

Route Pathfinder::find(const Walker& walker, Cell goal, Traveller traveller,
                       const Obstacles& obstacles) {
    const Arena& arena = obstacles.arena;
    const Cell start = walker.cell();
    if (!arena.tiles().contains(start)) {
        return {start};
    }
    if (visited_.width() != arena.tiles().width() || visited_.height() != arena.tiles().height()) {
        visited_ = {arena.tiles().width(), arena.tiles().height()};
    }
    ++search_;

    const Ways ways{obstacles, traveller, goal};
    const auto later = [](const Open& a, const Open& b) {
        return a.estimate != b.estimate ? a.estimate > b.estimate : a.order < b.order;
    };
    int order = 0;
    open_.assign(1, {.node = {start, walker.stance == Stance::falling}, .first = start});
    Route nearest{start};
    int nearest_distance = std::numeric_limits<int>::max();
    // Someone who stands, though their cell's middle has no floor, is at an edge and may turn back.
    const bool at_rest = walker.stance != Stance::falling;

    for (int left = traveller.search_limit; !open_.empty() && left > 0;) {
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
        if (!ways.carries(cell, here.node.falling)) {
            try_move(cell.below(), true);
            if (here.steps == 0 && at_rest) {
                try_move(cell.beside(walker.feet.x < cell.centre().x ? -1 : 1), false);
            }
            continue;
        }
        if (distance(cell, goal) < nearest_distance) {
            nearest = {here.first, here.steps};
            nearest_distance = distance(cell, goal);
        }
        try_move(cell.beside(-1), false);
        try_move(cell.beside(1), false);
        if (arena.ladder(cell)) {
            try_move(cell.above(), false);
        }
        if ((arena.ladder(cell) || arena.ladder(cell.below())) &&
            arena.tile(cell.below()) != Tile::bridge) {
            try_move(cell.below(), false);
        }
    }
    return nearest;
}

Buttons head_for(const Walker& walker, Cell next) {
    const Cell own = walker.cell();
    if (next != own) {
        return {.left = (next.x < own.x),
                .right = (next.x > own.x),
                .up = (next.y < own.y),
                .down = (next.y > own.y)};
    }
    // Lets go early enough to stop without swinging about the middle.
    const Vec2 offset = Walker::in(own).feet - walker.feet;
    const bool on_ladder = walker.stance == Stance::climbing;
    if (on_ladder && std::abs(offset.y) > 1.5F) {
        return {.up = (offset.y < 0), .down = (offset.y > 0)};
    }
    return {.left = (offset.x < -3), .right = (offset.x > 3)};
}

} // namespace kladfall
