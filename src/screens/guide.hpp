#pragma once

#include "solver/route.hpp"
#include "solver/solver.hpp"
#include "ui/notices.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

/// The help that a player has asked for in one level, step by step: its hint, its nudge, and then
/// the way. It outlasts a restart.
class Guide {
public:
    /// Starts afresh, unless this is the level that it was last asked about.
    void turn_to(const Scenario& scenario);

    [[nodiscard]] bool has_a_nudge_left(const Level& level) const {
        return !nudged_ && !level.nudge.empty();
    }
    void nudge() { nudged_ = true; }
    /// Shows the route of the solution beside `file`, or else of one that the solver finds.
    void show_the_way(const Scenario& scenario, const std::filesystem::path& file,
                      Notices& notices);
    void hide_the_way() { route_ = {}; }
    /// Once a tick.
    void search(const Scenario& scenario, Notices& notices);

    /// All that it has told so far, a paragraph for each step.
    [[nodiscard]] std::vector<std::string> advice(const Level& level, const Prompts& prompts) const;
    /// It is empty, and does not win, while the way is hidden.
    [[nodiscard]] const RouteTrace& route() const { return route_; }
    [[nodiscard]] const Script& solution() const { return solution_; }

private:
    std::string level_text_;
    bool nudged_ = false;
    RouteTrace route_;
    Script solution_;
    std::optional<Solver> solver_;
    int solver_ticks_ = 0;
};

} // namespace kladfall
