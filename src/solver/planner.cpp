#include "solver/planner.hpp"

#include "base/hasher.hpp"
#include "sim/actors/cell_moves.hpp"
#include <algorithm>

namespace kladfall {
namespace {

constexpr int safety = 120; // ticks

std::uint64_t with_cell(std::uint64_t signature, Cell cell) {
    return mixed(signature, static_cast<std::uint64_t>(cell.y) * max_map_side + cell.x);
}

} // namespace

Planner::Planner(const World& world, std::vector<Cell> chests, bool may_die)
    : maze_(world), chests_(std::move(chests)), start_(world.runners.at(0).start), gap_sets_(1) {
    std::vector<Cell> exits;
    std::vector<Cell> brinks;
    for (const Cell cell : world.arena.tiles().cells()) {
        if (maze_.tile(cell) == Tile::exit) {
            exits.push_back(cell);
        } else if (may_die && !never_opens(maze_.tile(cell)) &&
                   (is_deadly(cell) || is_deadly(cell.below()))) {
            brinks.push_back(cell);
        }
    }
    for (const Cell chest : chests_) {
        to_chests_.push_back(maze_.distances_to({chest}));
    }
    to_exit_ = maze_.distances_to(exits);
    to_exit_without_key_ = maze_.distances_to(exits, false);
    to_death_ = maze_.distances_to(brinks);

    for (const Cell cell : world.arena.regrowing()) {
        gap_sets_[0].push_back(
            {cell, static_cast<int>(world.arena.brick(cell)->closes_in(world.tick).value_or(0))});
    }
    const Walker& walker = world.runners.at(0).walker;
    if (world.arena.tiles().contains(walker.cell())) {
        add({.cell = walker.cell(), .spare_life = may_die}, walker.stance == Stance::falling);
    }
}

std::optional<bool> Planner::is_solid(const Node& node, Cell cell) const {
    const Tile tile = maze_.tile(cell);
    if (tile != Tile::brick && !is_door(tile)) {
        return maze_.arena().solid(cell);
    }
    for (const Gap& gap : gap_sets_[node.gaps]) {
        if (gap.cell == cell && node.tick < gap.closes + safety) {
            return node.tick < gap.closes - safety ? std::optional(false) : std::nullopt;
        }
    }
    return tile == Tile::brick || maze_.arena().solid(cell);
}

std::optional<bool> Planner::is_carried(const Node& node, bool falling) const {
    if (has_foothold(maze_.arena(), node.cell, falling) || maze_.stands_on_block(node.cell)) {
        return true;
    }
    return is_solid(node, node.cell.below());
}

bool Planner::is_deadly(Cell cell) const {
    return maze_.arena().drowns(cell) || cell.y >= maze_.arena().tiles().height();
}

int Planner::ticks_to_exit(Cell from, bool spare_life) const {
    return std::min(to_exit_[from],
                    spare_life ? to_death_[from] + to_exit_[start_] : Maze::unreachable);
}

int Planner::estimate(const Node& node) const {
    constexpr int a_chest = 2000;
    int nearest = Maze::unreachable;
    int missing = 0;
    bool hopeless = !maze_.arena().key_cell();
    for (std::size_t i = 0; i < chests_.size(); ++i) {
        if ((node.chests >> i & 1U) == 0) {
            nearest = std::min(nearest, to_chests_[i][node.cell]);
            hopeless =
                hopeless || to_chests_[i][node.cell] + ticks_to_exit(chests_[i], node.spare_life) >=
                                Maze::unreachable;
            ++missing;
        }
    }
    const int by_key =
        missing == 0 ? ticks_to_exit(node.cell, node.spare_life) : nearest + missing * a_chest;
    return std::min(hopeless ? Maze::unreachable : by_key, to_exit_without_key_[node.cell]);
}

void Planner::open_gap(Node& node, Cell cell, int closes) {
    std::vector<Gap> gaps = gap_sets_[node.gaps];
    std::erase_if(gaps, [&](const Gap& gap) { return node.tick >= gap.closes + safety; });
    gaps.push_back({cell, closes});
    node.gaps = static_cast<std::uint32_t>(gap_sets_.size());
    gap_sets_.push_back(std::move(gaps));
}

bool Planner::enter(Node& node, Cell to) {
    const std::optional<bool> solid = is_solid(node, to);
    if (!maze_.arena().tiles().contains(to) || maze_.arena().drowns(to) || !solid) {
        return false;
    }
    if (*solid) {
        const bool has_key = node.chests + 1 == 1U << chests_.size() && maze_.arena().key_cell();
        if (!opens_for(maze_.tile(to), to.x - node.cell.x, has_key)) {
            return false;
        }
        open_gap(node, to, never);
        node.task = node.task.value_or(Task{Task::Kind::pass, to});
    }
    node.cell = to;
    if (const auto chest = std::ranges::find(chests_, to); chest != chests_.end()) {
        const unsigned bit = 1U << static_cast<unsigned>(chest - chests_.begin());
        if ((node.chests & bit) == 0) {
            node.task = node.task.value_or(Task{Task::Kind::pass, to});
        }
        node.chests |= bit;
    }
    return true;
}

void Planner::add(Node node, bool falling) {
    for (; maze_.tile(node.cell) != Tile::exit; falling = true) {
        const std::optional<bool> carried = is_carried(node, falling);
        if (carried == true) {
            break;
        }
        node.tick += pace::fall;
        if (carried && node.spare_life && !node.task && is_deadly(node.cell.below()) &&
            !nodes_.empty()) {
            const Cell from = nodes_[node.parent].cell;
            node.task = {
                Task::Kind::die, from, {node.cell.x, from.y + (node.cell.x == from.x ? 1 : 0)}};
            node.tick += static_cast<int>(tuning::runner_respawn) + pace::clear;
            node.spare_life = false;
            node.cell = start_;
            add(node, false);
            return;
        }
        if (!carried || maze_.clearing(node.cell.below()) != Maze::Clearing::free ||
            !enter(node, node.cell.below())) {
            return;
        }
    }
    node.tick += node.task ? pace::halt : 0;
    rank(node);
}

void Planner::rank(const Node& node) {
    const int left = estimate(node);
    if (left >= Maze::unreachable) {
        return;
    }
    const std::uint64_t place = with_cell(2 * node.chests + (node.spare_life ? 1 : 0), node.cell);
    std::uint64_t whole = place;
    int time_left = never;
    int staleness = facts_.insert(place).second ? 0 : 2;
    for (const Gap& gap : gap_sets_[node.gaps]) {
        if (node.tick < gap.closes + safety) {
            whole += with_cell(7, gap.cell); // in any order
            time_left = std::min(time_left, gap.closes == never ? never : gap.closes - node.tick);
            staleness = facts_.insert(with_cell(place, gap.cell)).second ? std::min(staleness, 1)
                                                                         : staleness;
        }
    }
    const auto [known, fresh] = seen_.try_emplace(whole, time_left);
    if (fresh || time_left > known->second + safety) {
        known->second = time_left;
        open_.emplace(staleness, left * 2 + node.tick, static_cast<std::uint32_t>(nodes_.size()));
        nodes_.push_back(node);
    }
}

void Planner::move(std::uint32_t from, Cell to) {
    Node node = nodes_[from];
    const bool level = to.y == node.cell.y;
    node = {node.cell,   node.tick + (level ? pace::run : pace::climb),
            node.chests, node.spare_life,
            node.gaps,   from};
    if (const Maze::Clearing how = maze_.clearing(to);
        how == Maze::Clearing::by_gbot || (how == Maze::Clearing::by_shots && level)) {
        node.task = {how == Maze::Clearing::by_gbot ? Task::Kind::grind : Task::Kind::shoot,
                     node.cell, to};
        node.tick += pace::clear;
    } else if (how != Maze::Clearing::free) {
        return;
    }
    if (enter(node, to)) {
        add(node, false);
    }
}

void Planner::shoot(std::uint32_t from, int dx) {
    Node node = nodes_[from];
    Cell cell = node.cell.beside(dx);
    while (is_solid(node, cell) == false && maze_.clearing(cell) == Maze::Clearing::free) {
        cell = cell.beside(dx);
    }
    if (maze_.tile(cell) != Tile::brick || is_solid(node, cell) != true) {
        return;
    }
    const Brick& brick = *maze_.arena().brick(cell);
    const int quarters =
        Brick::quarter_count - (brick.damaged_left + brick.damaged_right) % Brick::quarter_count;
    node.tick += quarters * pace::shot + 2 * std::abs(cell.x - node.cell.x);
    node.parent = from;
    node.task = {Task::Kind::shoot, node.cell, cell};
    if (is_solid(node, node.cell) == false) {
        open_gap(node, cell, node.tick + static_cast<int>(Brick::regrow_ticks));
        add(node, false);
    }
}

/// For a brick beside its feet to become a floor again.
void Planner::await(std::uint32_t from) {
    for (const Gap gap : std::vector(gap_sets_[nodes_[from].gaps])) {
        Node node = nodes_[from];
        if (gap.closes != never && gap.closes + safety > node.tick && gap.cell.y > node.cell.y &&
            std::abs(gap.cell.x - node.cell.x) == 1) {
            node = {node.cell,
                    gap.closes + safety,
                    node.chests,
                    node.spare_life,
                    node.gaps,
                    from,
                    Task{Task::Kind::await, node.cell, gap.cell}};
            if (maze_.tile(node.cell) != Tile::brick) {
                add(node, false);
            }
        }
    }
}

void Planner::expand(std::uint32_t index) {
    const Cell cell = nodes_[index].cell;
    const Arena& arena = maze_.arena();
    for (const int dx : {-1, 1}) {
        move(index, cell.beside(dx));
        shoot(index, dx);
    }
    if (can_climb(arena, cell, -1)) {
        move(index, cell.above());
    }
    if (can_climb(arena, cell, 1) || (!bridge_carries(arena, cell.below(), false) &&
                                      maze_.clearing(cell.below()) == Maze::Clearing::by_gbot)) {
        move(index, cell.below());
    }
    await(index);
}

void Planner::trace(std::uint32_t last) {
    const int end = nodes_[last].tick;
    plan_ = {{Task::Kind::pass, nodes_[last].cell}};
    for (std::uint32_t index = last; index != 0; index = nodes_[index].parent) {
        if (const std::optional<Task>& task = nodes_[index].task) {
            plan_.push_back(*task);
            plan_.back().left = end - nodes_[nodes_[index].parent].tick;
        }
    }
    std::ranges::reverse(plan_);
}

Planner::State Planner::work(int expansions) {
    for (; plan_.empty() && !open_.empty() && expansions > 0; --expansions) {
        const std::uint32_t index = std::get<2>(open_.top());
        open_.pop();
        maze_.tile(nodes_[index].cell) == Tile::exit ? trace(index) : expand(index);
    }
    if (!plan_.empty()) {
        return State::found;
    }
    return open_.empty() ? State::exhausted : State::searching;
}

} // namespace kladfall
