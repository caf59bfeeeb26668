#pragma once

#include "solver/maze.hpp"
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace kladfall {

/// One thing to do, from the cell `at`.
struct Task {
    enum class Kind : std::uint8_t { pass, shoot, grind, await, die };

    Kind kind = Kind::pass;
    Cell at;
    Cell target;  ///< the brick, the block, or the step into death
    int left = 0; ///< ticks from here to the exit
};

using Plan = std::vector<Task>;

/// Searches a maze for a way to the exit before the bricks regrow. A state is the runner's cell,
/// its keys, and the open bricks and doors. It is best-first width search: states with a new cell
/// or a new open brick come first, then those nearest the goal. No state is dropped.
class Planner {
public:
    enum class State : std::uint8_t { searching, found, exhausted };

    /// The way leads past all of `chests`, at most 8, before any gate. If it `may_die`, it may
    /// spend one life to get back to the start.
    Planner(const World& world, std::vector<Cell> chests, bool may_die = false);

    State work(int expansions);
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] std::size_t states() const { return nodes_.size(); }

private:
    struct Gap {
        Cell cell;
        int closes = 0; ///< the tick, or `never` for a door
    };
    struct Node {
        Cell cell;
        int tick = 0;
        unsigned chests = 0; ///< a bit for each that has been passed
        bool spare_life = false;
        std::uint32_t gaps = 0; ///< an index into `gap_sets_`
        std::uint32_t parent = 0;
        std::optional<Task> task; ///< that led here
    };
    static constexpr int never = 100'000'000;

    /// Nothing near a brick's closing time, as the planner's times are rough.
    [[nodiscard]] std::optional<bool> is_solid(const Node& node, Cell cell) const;
    [[nodiscard]] std::optional<bool> is_carried(const Node& node, bool falling) const;
    [[nodiscard]] int estimate(const Node& node) const;
    [[nodiscard]] int ticks_to_exit(Cell from, bool spare_life) const;
    [[nodiscard]] bool is_deadly(Cell cell) const;
    void open_gap(Node& node, Cell cell, int closes);
    [[nodiscard]] bool enter(Node& node, Cell to);
    void move(std::uint32_t from, Cell to);
    void shoot(std::uint32_t from, int dx);
    void await(std::uint32_t from);
    void expand(std::uint32_t index);
    /// Adds the state where the runner lands.
    void add(Node node, bool falling);
    /// Queues it, unless it is hopeless or no better than one that is known.
    void rank(const Node& node);
    void trace(std::uint32_t last);

    Maze maze_;
    std::vector<Cell> chests_;
    Cell start_;
    std::vector<Grid<int>> to_chests_;
    Grid<int> to_exit_;
    Grid<int> to_exit_without_key_;
    Grid<int> to_death_;
    std::vector<Node> nodes_;
    std::vector<std::vector<Gap>> gap_sets_;
    using Ranked = std::tuple<int, int, std::uint32_t>; ///< staleness, cost and node
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
    std::unordered_map<std::uint64_t, int> seen_; ///< with the most time that was left
    std::unordered_set<std::uint64_t> facts_;
    Plan plan_;
};

} // namespace kladfall
