#include "screens/guide.hpp"

#include "run/deadline.hpp"
#include "screens/route_drawing.hpp"

namespace kladfall {

void Guide::turn_to(const Scenario& scenario) {
    solver_.reset();
    if (level_text_ != scenario.source.text) {
        level_text_ = scenario.source.text;
        nudged_ = false;
        hide_the_way();
    }
}

void Guide::show_the_way(const Scenario& scenario, const std::filesystem::path& file,
                         Notices& notices) {
    solution_ = load_script(solution_of(file)).value.value_or(Script{});
    if (RouteTrace stored = trace_route(scenario, solution_); stored.wins) {
        route_ = std::move(stored);
    } else {
        solver_.emplace(scenario);
        solver_ticks_ = 0;
        notices.announce("Looking for a way…");
    }
}

void Guide::search(const Scenario& scenario, Notices& notices) {
    constexpr int patience = 30 * ticks_per_second;
    if (!solver_) {
        return;
    }
    const Solver::Verdict verdict = solve_for_a_frame(*solver_);
    if (verdict == Solver::Verdict::solved) {
        solution_ = own_script(solver_->script());
        route_ = trace_route(scenario, solution_);
    }
    if (verdict != Solver::Verdict::searching || ++solver_ticks_ > patience) {
        notices.announce(route_.wins ? "A way was found" : "No way was found");
        solver_.reset();
    }
}

std::vector<std::string> Guide::advice(const Level& level, const Prompts& prompts) const {
    std::vector<std::string> paragraphs{prompts.filled_in(level.hint),
                                        nudged_ ? prompts.filled_in(level.nudge) : "",
                                        route_.wins ? legend_of(route_) : ""};
    std::erase(paragraphs, "");
    return paragraphs;
}

} // namespace kladfall
