#include "editor/checker.hpp"

#include "run/checks.hpp"
#include "solver/review.hpp"

namespace kladfall {
namespace {

Checker::Findings examine(const Source& source, const Catalog& catalog,
                          const std::vector<std::string>& offered, const MustStop& must_stop) {
    const std::optional<Scenario> level = Scenario::from_text(source, catalog).value;
    if (!level) {
        return {};
    }
    Checker::Findings found{review_design(*level, draft_of(source.text), must_stop)};
    for (const std::string& script : offered) {
        if (RouteTrace route = trace_route(*level, own_script(script), must_stop); route.wins) {
            found.route = std::move(route);
            found.winner = script;
            return found;
        }
    }
    if (std::optional<Script> stored = load_script(solution_of(source.file)).value) {
        found.route = trace_route(*level, std::move(*stored), must_stop);
    }
    if (!found.route.wins) {
        std::ranges::copy(review_solution(*level, must_stop), std::back_inserter(found.warnings));
    }
    return found;
}

} // namespace

void Checker::start(Source level, const Catalog& catalog, std::vector<std::string> offered) {
    stop();
    cancelled_ = false;
    work_ = std::async(std::launch::async, examine, std::move(level), std::cref(catalog),
                       std::move(offered), MustStop([this] { return cancelled_.load(); }));
}

bool Checker::idle() const {
    return !work_.valid() || work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Checker::wait() const {
    if (work_.valid()) {
        work_.wait();
    }
}

std::optional<Checker::Findings> Checker::take_findings() {
    return work_.valid() && idle() && !cancelled_ ? std::optional(work_.get()) : std::nullopt;
}

} // namespace kladfall
