#pragma once

#include "editor/autosave.hpp"
#include "editor/tools.hpp"
#include "screens/shell.hpp"
#include "solver/route.hpp"
#include "solver/solver.hpp"

namespace kladfall {

/// All the editor's state, which outlasts a test-play, and its commands. It draws nothing.
class EditorSession {
public:
    enum class Question : std::uint8_t { none, recover, unsaved, changed_outside, save_as, open };

    EditorSession(Shell& owner, Document opened);

    /// Once a tick: brings the picture and the diagnostics up to date, and autosaves.
    void tick();
    /// After the data files have been read anew.
    void forget_preview();

    /// It asks first if the file has changed outside, unless `over_theirs`.
    bool save(bool over_theirs = false);
    void ask_for_path(Question which);
    /// A bare name means a level beside this one.
    [[nodiscard]] std::filesystem::path typed_file() const;
    void save_as(const std::filesystem::path& file);
    /// Does `callback` once no work can be lost by it.
    void leave_by(std::function<void()> callback);
    void discard_and_leave();
    /// The question is put aside, and so is the leaving that raised it.
    void stay() {
        question = Question::none;
        leaving_ = {};
    }

    void recover();
    [[nodiscard]] Autosave autosave() const { return {shell->profile.folders(), document.file()}; }
    /// The design checks have run since the last change.
    [[nodiscard]] bool reviewed() const { return quiet_ticks_ >= review_delay; }

    /// With the runner in that cell, or at its own start. Nothing while the level has faults.
    [[nodiscard]] std::optional<Scenario> scenario(std::optional<Cell> start = {}) const;
    void solve();
    /// Takes a script as the level's solution if it wins. It is stored only by `keep_solution`.
    void offer_solution(std::string script);
    void keep_solution();

    Shell* shell;
    Document document;
    EditorTools tools;
    Question question = Question::none;
    std::string typed_path;
    bool path_entered = false; ///< by Enter, which counts once the box has taken the last letter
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
    int quiet_ticks_ = 0; ///< since the last change
    std::function<void()> leaving_;
};

} // namespace kladfall
