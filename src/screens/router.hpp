#pragma once

#include "game/history.hpp"
#include "net/client.hpp"
#include "net/host.hpp"
#include "screens/play_context.hpp"
#include "screens/ui.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// Ends a designer's test. It gets the run, and whether the data files changed meanwhile.
using ReturnToEditor = std::function<void(const Attempt&, bool)>;
using OnLevel = std::function<void(const std::filesystem::path&)>;

/// The ways from one screen to another. Each builds its screen from just what that uses, and is
/// defined beside it.
class Router {
public:
    Router(Ui& ui, PlayContext& play, Library& library)
        : ui_(ui), play_(play), profile_(play.profile), library_(library) {}

    // These replace the stage.
    void go_to_title();
    void show_ending();
    /// The story between the chapter with this index and the next.
    void show_farewell(std::size_t place);
    /// Shows the level's faults instead, if it has any.
    void play_level(const Launch& what);
    /// Goes on with a run that a replay has brought this far.
    void take_over(std::shared_ptr<Attempt> attempt, History history);
    /// A designer's test, which earns nothing and is not kept.
    void test_play(Scenario scenario, ReturnToEditor to_editor);
    void watch_replay(const Replay& replay);
    void open_replay(const std::filesystem::path& file);
    /// As its kind asks: a level is played, a replay shown, and a pack installed.
    void open_file(const std::filesystem::path& file);
    [[nodiscard]] static bool is_pack_or_replay(const std::filesystem::path& file);
    /// Reads a level to host, and shows its faults.
    [[nodiscard]] std::optional<Scenario> read_round(const std::filesystem::path& file);
    /// False, with a warning and the stage unchanged, if no socket can be opened.
    bool host_game(const HostOptions& options, Scenario first, std::size_t quorum = 1);
    bool join_game(const JoinOptions& options);

    // These open a menu over it.
    /// Without `pick`, the chosen level is played.
    void open_level_select(LevelGroup::Kind kind, const std::filesystem::path& selected = {},
                           OnLevel pick = {});
    /// The map of the chapters, at the one with this index.
    void open_journey(std::size_t place);
    void open_network_menu();
    void open_replay_list();
    void open_pack_list();
    void open_settings();
    void open_bindings();

    /// Opens the editor on a file, or on a new level. Only a window has one.
    OnLevel edit = [](const std::filesystem::path&) {};
    std::optional<std::uint64_t> fixed_seed; ///< else each run has a new one

private:
    void show_faults(const Launch& what, const std::vector<Diagnostic>& faults);
    [[nodiscard]] Menu::Content title_menu();
    void show_opening(const std::filesystem::path& first_level, std::size_t page = 0);
    void install(const std::filesystem::path& pack);
    void open_pack(const ListedPack& listed);
    void browse_for_pack(const std::filesystem::path& folder);

    Ui& ui_;
    PlayContext& play_;
    Profile& profile_;
    Library& library_;
    std::string player_name_ = login_name();
};

} // namespace kladfall
