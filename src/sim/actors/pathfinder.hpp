#pragma once

#include "sim/actors/obstacles.hpp"
#include "sim/actors/walker.hpp"

#include <limits>

namespace kladfall {

/// How one walker's search differs from another's.
struct PathOptions {
    bool is_runner = false; ///< opens one-way doors, and must not stray into an exit
    bool has_key = false;
    int search_limit = std::numeric_limits<int>::max(); ///< cells
};

struct Route {
    /// The first cell to make for. The walker's own, if it is as near as it can get.
    Cell next;
    int steps = 0;
    bool arrives = false; ///< false if it only leads to the nearest place that can be stood in
};

/// A* over the cells of the arena as it is now, with the moves that `move` allows.
/// It keeps only scratch memory between searches.
class Pathfinder {
public:
    Pathfinder() = default;
    // A copy leaves the scratch memory behind.
    Pathfinder(const Pathfinder& /*other*/) {}
    Pathfinder& operator=(const Pathfinder& /*other*/) {
        return *this;
    } // NOLINT(*-self-assignment)
    Pathfinder(Pathfinder&&) = default;
    Pathfinder& operator=(Pathfinder&&) = default;
    ~Pathfinder() = default;
    [[nodiscard]] Route find(const Walker& walker, Cell goal, PathOptions options,
                             const Obstacles& obstacles);

    /// Guards search one after another in an arena that holds still. Until this is called, what one
    /// has learnt of a goal that it cannot reach cuts the others' searches short, with the same
    /// result.
    void forget_dead_ends() { dead_ends_.clear(); }

private:
    /// Falling is part of the node, as a bridge carries only one who is not falling.
    struct Node {
        Cell cell;
        bool falling = false;
    };
    struct Open {
        int estimate = 0;
        int order = 0; ///< breaks ties the same way under any standard library
        int steps = 0;
        Node node;
        Cell first;
    };

    /// All that can be reached from somewhere, and how near the best of it comes to a goal.
    struct DeadEnd {
        Cell goal;
        int distance = 0;
        std::vector<bool> nodes;
    };

    [[nodiscard]] std::size_t index_of(Node node) const;
    /// No search from the nodes that are open now can come nearer to the goal than this.
    [[nodiscard]] int least_distance(Cell goal) const;
    void note_dead_end(Cell goal, int distance, int searched);
    void begin_search(const Grid<Tile>& tiles);
    bool visit(Node node);

    Grid<std::array<std::uint32_t, 2>> visited_; ///< the number of the search that last came by
    std::uint32_t search_ = 0;
    std::vector<Open> open_;

    std::vector<DeadEnd> dead_ends_;
};

/// The buttons that take a walker toward the middle of its own or a neighbouring cell.
[[nodiscard]] Buttons head_for(const Walker& walker, Cell next);

} // namespace kladfall
