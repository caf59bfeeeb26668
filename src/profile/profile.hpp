#pragma once

#include "profile/folders.hpp"
#include "profile/progress.hpp"
#include "profile/settings.hpp"
#include <functional>
#include <set>

namespace kladfall {

/// A player's settings, progress and replays. A fault with their files never stops the game: it
/// gives a message, and the values in memory stay.
class Profile {
public:
    static constexpr std::size_t recent_runs_kept = 200;

    explicit Profile(Folders folders);

    [[nodiscard]] const Folders& folders() const { return folders_; }
    /// Change them, then save them. That writes only the changes, and keeps another game's.
    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void save_settings();

    /// By a level's `play_id`.
    [[nodiscard]] LevelProgress progress_in(const std::string& play) const;
    /// The best of what was done in the level before its play was changed. Null if nothing was.
    [[nodiscard]] const PlayRecord* earlier_record(const LevelIdentity& level) const;
    /// Adds what a run has earned, and keeps its replay if it has the best time. True if it has.
    bool add_result(const LevelIdentity& level, const LevelProgress& earned,
                    std::string_view replay);
    /// Gives the records that one of release 1.0 becomes, or none while its level is unknown. It
    /// gets that record with the name of its replay.
    using CarryOver = std::function<std::vector<PlayRecord>(const PlayRecord&)>;
    void carry_over(const CarryOver& convert);
    /// Keeps a replay among the recent ones.
    void add_run(const std::string& level, std::string_view replay);

    /// Empty if there is none.
    [[nodiscard]] std::filesystem::path best_run_in(const std::string& play) const;
    /// The part of a recent replay's file name that stands for its level.
    [[nodiscard]] static std::string run_name(const std::string& level);
    /// The newest first.
    [[nodiscard]] static std::vector<std::filesystem::path>
    replays_in(const std::filesystem::path& folder);

    [[nodiscard]] std::vector<Diagnostic> take_messages();

private:
    /// Reads what is good in a file through `read`, and gives its first fault.
    template <typename Read>
    static std::optional<Diagnostic> load(const std::filesystem::path& path, Read read);
    /// Writes over a file, and says whether it could. One that has a `fault` is kept aside.
    bool replace(const std::filesystem::path& path, std::string_view text,
                 std::optional<Diagnostic> fault);
    /// Takes in what another copy of the game has added to the file meanwhile. Gives its fault.
    std::optional<Diagnostic> merge_stored_progress();
    bool store(const std::filesystem::path& path, std::string_view text);
    void warn(Diagnostic message);

    Folders folders_;
    Settings settings_;
    Settings saved_settings_; ///< as this game last read or wrote them
    Progress progress_;
    std::vector<Diagnostic> messages_;
    std::set<std::string> warned_;
};

} // namespace kladfall
