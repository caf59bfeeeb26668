#pragma once

#include "base/diagnostic.hpp"
#include "sim/world.hpp"
#include <map>

namespace kladfall {

inline constexpr int progress_format = 2;

struct Medals {
    bool finished = false;
    bool all_gold = false;
    bool under_par = false;

    bool operator==(const Medals&) const = default;

    [[nodiscard]] std::array<bool, 3> each() const { return {finished, all_gold, under_par}; }
};

/// The best that a player has done in one level, over all their runs.
struct LevelProgress {
    Medals medals;
    std::optional<Tick> best;
    std::string edition;  ///< of the level that `best` was run in
    bool skipped = false; ///< won only from where a script or the stored solution had left it

    bool operator==(const LevelProgress&) const = default;

    /// Merges in a later result. True if that has the best time now.
    bool improve(const LevelProgress& later);
};

/// What one run earns: nothing if it was tampered with, no medal if it was `assisted`, and no time
/// if it was rewound.
[[nodiscard]] LevelProgress progress_of(const Level& level, std::string_view level_text,
                                        const World& world, bool assisted = false);
/// A short hash of a level's text. It leaves out the nudge's line, so that writing one for a level
/// does not outdate players' times and ghosts.
[[nodiscard]] std::string edition_of(std::string_view level_text);

/// By the levels' keys.
using Progress = std::map<std::string, LevelProgress>;

/// Takes each entry that is good, whatever else is wrong. Gives the faults.
[[nodiscard]] std::vector<Diagnostic> read_progress(std::string_view bytes, std::string file,
                                                    Progress& progress);
[[nodiscard]] std::string progress_text(const Progress& progress);

} // namespace kladfall
