#pragma once

#include "content/draft.hpp"
#include "game/scenario.hpp"
#include "solver/route.hpp"

namespace kladfall {

/// Warnings about the design of a level that can be read. `draft` gives their places in its file.
[[nodiscard]] std::vector<Diagnostic> review_level(const Scenario& scenario, const Draft& draft,
                                                   const MustStop& must_stop = never_stop);

/// A warning if the script that is stored beside the level no longer wins it.
[[nodiscard]] std::vector<Diagnostic> review_solution(const Scenario& scenario,
                                                      const MustStop& must_stop = never_stop);

} // namespace kladfall
