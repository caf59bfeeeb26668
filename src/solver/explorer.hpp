#pragma once

#include "script/script_player.hpp"
#include "solver/planner.hpp"
#include "solver/route.hpp"
#include <map>
#include <memory>

namespace kladfall {

/// Carries a plan out in the real simulation, where guards chase and blocks fall. From copies of
/// the world it tries the plan's next task, or else a detour, a wait or a shot. It goes back most
/// often to the places that are nearest the end and have been tried least.
class Explorer {
public:
    Explorer(const World& start, Plan plan, std::vector<Cell> chests);

    /// One try. Gives the steps of a run that has won in the copies.
    [[nodiscard]] std::optional<std::string> try_once(MustStop must_stop);

    /// How far the best run has come, from 0 to 1.
    [[nodiscard]] float progress() const;

private:
    /// A step, and those before it.
    struct Trail {
        std::shared_ptr<const Trail> before;
        std::string step;
    };
    struct Run {
        World world;
        std::shared_ptr<const Plan> plan;
        std::size_t task = 0;
        std::shared_ptr<const Trail> trail;
        int steps = 0;
    };
    struct Place {
        std::vector<Run> runs;
        int cost = 0;
        int tries = 0;
    };

    /// False if the step failed or cost a life that it was not meant to.
    bool perform(Run& run, const std::string& step,
                 bool deadly = false) const; // NOLINT(*-nodiscard)
    [[nodiscard]] bool spend_a_life(Run& run, std::string_view way) const;
    [[nodiscard]] bool do_task(Run& run) const;
    bool improvise(Run& run);
    /// Plans anew if its next task has gone out of reach.
    void keep(Run run);
    [[nodiscard]] std::optional<int> steps_to_task(const Run& run);

    std::vector<Cell> chests_;
    std::map<std::tuple<int, int, int>, Place>
        places_; ///< by what is left of the plan, and the cell
    std::size_t most_runs_;
    std::size_t runs_ = 0;
    int first_cost_ = 1;
    int best_cost_ = Maze::unreachable;
    Random random_{0};
    Pathfinder pathfinder_;
    MustStop must_stop_ = never_stop; ///< of the present try
};

/// Those of `chests` that a runner who has no key yet must still pass.
[[nodiscard]] std::vector<Cell> unopened(std::vector<Cell> chests, const World& world);

} // namespace kladfall
