#pragma once

#include "solver/solver.hpp"

#include <chrono>

namespace kladfall {

[[nodiscard]] inline MustStop deadline_in(double seconds) {
    using Clock = std::chrono::steady_clock;
    return [end = Clock::now() + std::chrono::duration<double>(seconds)] {
        return Clock::now() >= end;
    };
}

/// One frame's share of a search. It runs in slices and not on a thread, as two Box2D worlds must
/// not step at once. A try that would hold the window up for a second is dropped.
[[nodiscard]] inline Solver::Verdict solve_for_a_frame(Solver& solver) {
    const MustStop slice_over = deadline_in(0.006);
    Solver::Verdict verdict = Solver::Verdict::searching;
    while (verdict == Solver::Verdict::searching && !slice_over()) {
        verdict = solver.work(deadline_in(1));
    }
    return verdict;
}

} // namespace kladfall
