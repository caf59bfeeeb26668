#pragma once

#include "editor/autosave.hpp"
#include "editor/tools.hpp"
#include "game/game.hpp"
#include "solver/route.hpp"
#include "solver/solver.hpp"

namespace kladfall {

/// All the editor's state, which outlasts a test-play, and its commands. It draws nothing.
class EditorSession {
public:
    enum class Question : std::uint8_t { none, recover, unsaved, changed_outside, save_as, open };

    /// Where to go on leaving. It is a value, as the screen that asked may be gone by then.
    struct Exit {
        enum Kind : std::uint8_t { title, level, desktop };

        Kind to = title;
        std::filesystem::path file; ///< of the level
    };

    /// `levels` must outlive it.
    EditorSession(const Library& levels, Document opened);

    /// Once a tick: brings the picture and the diagnostics up to date, and autosaves.
    void tick();
    /// After the data files have been read anew.
    void forget_preview();

    /// If another program has changed the file it asks first, unless `over_theirs`.
    bool save(bool over_theirs = false);
    void ask_for_path(Question which);
    /// A bare name means a level beside this one, `~` is the home folder, and `.toml` may be left
    /// out.
    [[nodiscard]] std::filesystem::path typed_file() const;
    void save_as(const std::filesystem::path& file);
    /// Sets `exit` once no work can be lost by leaving, which may take a question.
    void request_exit(Exit where);
    void discard_and_leave();
    /// Drops the question, and the exit that raised it.
    void stay() {
        question = Question::none;
        requested_exit_.reset();
    }

    void recover();
    [[nodiscard]] Autosave autosave() const { return {library.folders(), document.file()}; }
    /// The design checks have run since the last change.
    [[nodiscard]] bool reviewed() const { return quiet_ticks_ >= review_delay; }

    /// The level, with the runner at `start` if that is given. Nothing while it has faults.
    [[nodiscard]] std::optional<Scenario> scenario(std::optional<Cell> start = {}) const;
    void solve();
    /// Takes a script as the level's solution if it wins. It is stored only by `keep_solution`.
    void offer_solution(std::string script);
    void keep_solution();

    const Library& library;
    const Catalog& catalog = library.installation().catalog;
    Document document;
    EditorTools tools;
    // What the sidebar asks of the screen, which carries it out on its next tick.
    std::optional<Exit> exit;
    bool wants_test_play = false;
    std::optional<Cell> wants_shown;

    Question question = Question::none;
    std::string typed_path;
    std::optional<std::array<int, 2>> typed_size; ///< of the map, until its box is left
    bool path_entered = false; ///< Enter was pressed; acted on once the box has its last letter
    std::string status;

    Vec2 view_corner; ///< the arena's point at the window's top left
    float zoom = 0;   ///< 0 until it has been fitted to the window

    std::unique_ptr<Game> preview;
    std::vector<Diagnostic> diagnostics;
    std::optional<Solver> solver;
    std::string offered; ///< a winning script that is not stored yet
    RouteTrace route;

private:
    static constexpr int review_delay = 20; ///< ticks

    void refresh();
    void review();
    void follow_file();

    std::optional<std::uint64_t> shown_revision_;
    std::string shown_text_;
    int quiet_ticks_ = 0;                ///< since the last change
    std::optional<Exit> requested_exit_; ///< waits for the answer to a question
};

} // namespace kladfall
