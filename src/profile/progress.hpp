#pragma once

#include "base/diagnostic.hpp"
#include "game/scenario.hpp"

#include <array>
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
    bool skipped = false; ///< won only from where a script or the stored solution had left it

    bool operator==(const LevelProgress&) const = default;
    /// Merges in a later result. True if that has the best time now.
    bool improve(const LevelProgress& later);
};

/// What one run earns: nothing if it was tampered with, no medal if it was `assisted`, and no time
/// if it was rewound.
[[nodiscard]] LevelProgress progress_of(const Level& level, const World& world,
                                        bool assisted = false);

/// A record belongs to `play` alone. The rest tells which records are of a level's earlier
/// versions.
struct LevelIdentity {
    std::string play; ///< its `play_id`
    std::string key;  ///< stands for its file
    std::string title;
    std::string sketch; ///< its `layout_sketch`

    bool operator==(const LevelIdentity&) const = default;
    static LevelIdentity of(const Scenario& scenario, std::string_view key);
    /// True if it plays differently, but has two of these in common: file, title and layout.
    [[nodiscard]] bool is_version_of(const LevelIdentity& other) const;
};

struct PlayRecord {
    LevelIdentity level;
    LevelProgress progress;
    std::string replay; ///< the name of the best run's file
    /// Release 1.0 kept records by key, with the `edition_of` the text that the best time was run
    /// in. Such a record has no `play` until it is carried over.
    std::string edition;

    /// Merges in a later record of the same level. True if that has the best time now.
    bool improve(const PlayRecord& later);
};

/// Release 1.0's short hash of a level's text.
[[nodiscard]] std::string edition_of(std::string_view level_text);

/// By `play`, or by key for those that have none.
using Progress = std::map<std::string, PlayRecord>;

/// Takes each entry that is good, whatever else is wrong. Gives the faults.
[[nodiscard]] std::vector<Diagnostic> read_progress(std::string_view bytes, std::string file,
                                                    Progress& progress);
[[nodiscard]] std::string progress_text(const Progress& progress);

} // namespace kladfall
