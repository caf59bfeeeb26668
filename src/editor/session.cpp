#include "editor/session.hpp"

#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level_reader.hpp"
#include "profile/progress.hpp"
#include "run/deadline.hpp"
#include "solver/review.hpp"
#include "tiled/tiled.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>

namespace kladfall {

EditorSession::EditorSession(const Library& levels, Document opened)
    : library(levels), document(std::move(opened)), tools(document, catalog) {
    const std::optional<Autosave::Work> kept = autosave().read();
    question = kept && kept->draft != document.draft() ? Question::recover : Question::none;
    refresh();
}

void EditorSession::recover() {
    if (std::optional<Autosave::Work> kept = autosave().read()) {
        document.resume(std::move(kept->draft), std::move(kept->basis));
    }
    question = document.changed_outside() ? Question::changed_outside : Question::none;
}

void EditorSession::forget_preview() {
    preview.reset();
    solver.reset();
    shown_revision_.reset();
    shown_text_.clear();
}

void EditorSession::refresh() {
    shown_revision_ = document.revision();
    std::string text = document.text();
    if (text == shown_text_) {
        return;
    }
    if (!shown_text_.empty() && document.unsaved()) {
        status.clear(); // it was about the level before this change
    }
    shown_text_ = std::move(text);
    quiet_ticks_ = 0;
    solver.reset();
    Parsed<Level> level = salvage_level(shown_text_, document.file().string(), catalog);
    diagnostics = std::move(level.diagnostics);
    if (level.value) {
        preview = std::make_unique<Game>(std::move(*level.value), catalog, 0);
    }
    // A fault in an entry is marked where that entry is.
    const Draft draft = diagnostics.empty() ? Draft{} : draft_of(shown_text_);
    for (Diagnostic& fault : diagnostics) {
        for (const Draft::Entry& block : draft.entries[Draft::block]) {
            const int below = fault.position.line - block.position.line;
            if (below >= 0 && below <= std::ssize(block.fields)) {
                fault.cell = cell_at(centroid(shape_of(block, catalog).shape()));
            }
        }
    }
}

void EditorSession::review() {
    const std::optional<Scenario> level = scenario();
    route = {};
    if (!level) {
        return;
    }
    for (const std::vector<Diagnostic>& more :
         {review_level(*level, draft_of(shown_text_)), review_solution(*level)}) {
        diagnostics.insert(diagnostics.end(), more.begin(), more.end());
    }
    if (!offered.empty()) {
        offer_solution(std::exchange(offered, {}));
    }
    if (std::optional<Script> stored =
            offered.empty() ? load_script(solution_of(document.file())).value : std::nullopt) {
        route = trace_route(*level, std::move(*stored));
    }
}

void EditorSession::follow_file() {
    if (!tools.busy() && !document.unsaved() && document.changed_outside()) {
        const std::vector<Diagnostic> faults = document.read_again();
        status = faults.empty() ? "Read again, as it changed outside" : to_string(faults[0]);
    }
}

void EditorSession::tick() {
    if (shown_revision_ != document.revision()) {
        refresh();
    }
    quiet_ticks_ += tools.busy() ? 0 : 1;
    if (quiet_ticks_ == review_delay && !tools.busy()) {
        review();
    }
    if (quiet_ticks_ == 30 && !tools.busy() && question != Question::recover) {
        if (!document.unsaved()) {
            autosave().drop();
        } else if (const std::optional<Diagnostic> fault = autosave().write(document)) {
            status = "No autosave: " + fault->message;
        }
    }
    if (quiet_ticks_ % 30 == 0) {
        follow_file();
    }
    if (preview) {
        ++preview->effects.idled;
    }
    if (solver) {
        const Solver::Verdict verdict = solve_for_a_frame(*solver);
        status = solver->status();
        if (verdict == Solver::Verdict::solved) {
            offer_solution(solver->script());
        } else if (verdict != Solver::Verdict::searching) {
            status = fmt::format(
                "{}: {}", verdict == Solver::Verdict::no_route ? "No route exists" : "Gave up",
                status);
        }
        if (verdict != Solver::Verdict::searching) {
            solver.reset();
        }
    }
}

bool EditorSession::save(bool over_theirs) {
    tools.release();
    if (!over_theirs && document.changed_outside()) {
        question = Question::changed_outside;
        return false;
    }
    const std::optional<Diagnostic> fault = document.save_as(document.file());
    status = fault ? to_string(*fault) : "Saved";
    if (!fault) {
        autosave().drop();
        exit = requested_exit_;
    }
    stay();
    return !fault;
}

void EditorSession::ask_for_path(Question which) {
    std::error_code ignored;
    stay();
    question = which;
    typed_path = absolute(document.file(), ignored).string();
    status.clear();
}

std::filesystem::path EditorSession::typed_file() const {
    const bool from_home =
        (typed_path == "~" || typed_path.starts_with("~/")) && !home_folder().empty();
    std::filesystem::path file =
        from_home ? std::filesystem::path(home_folder().string() + "/" + typed_path.substr(1))
                        .lexically_normal()
                  : document.file().parent_path() / typed_path;
    const bool has_ending =
        lower_case(file.extension().string()) == ".toml" || format_of(file) != LevelFormat::toml;
    return file.has_filename() && !has_ending ? file += ".toml" : file;
}

void EditorSession::save_as(const std::filesystem::path& file) {
    std::error_code ignored;
    if (exists(file, ignored) || lower_case(file.extension().string()) != ".toml") {
        status = "Give a name that ends in .toml, and that no file has yet";
        return;
    }
    const Autosave old = autosave();
    const std::optional<Diagnostic> fault = document.save_as(file);
    status = fault ? to_string(*fault) : "Saved as " + file.string();
    if (!fault) {
        old.drop();
        question = Question::none;
    }
}

void EditorSession::request_exit(Exit where) {
    tools.release();
    question = document.unsaved() ? Question::unsaved : question;
    (document.unsaved() ? requested_exit_ : exit) = std::move(where);
}

void EditorSession::discard_and_leave() {
    autosave().drop();
    exit = requested_exit_;
    stay();
}

std::optional<Scenario> EditorSession::scenario(std::optional<Cell> start) const {
    std::optional<Scenario> level =
        Scenario::from_text({document.file().string(), document.text()}, catalog).value;
    if (level && start && level->level.tiles.contains(*start) &&
        !starts_solid(level->level.tiles[*start]) && !level->level.runners.empty()) {
        level->level.runners[0] = *start;
    }
    return level;
}

void EditorSession::solve() {
    if (std::exchange(solver, std::nullopt)) {
        status = "Stopped";
    } else if (std::optional<Scenario> level = scenario()) {
        solver.emplace(std::move(*level));
    } else {
        status = "Mend the faults first";
    }
}

void EditorSession::offer_solution(std::string script) {
    const std::optional<Scenario> level = scenario();
    RouteTrace trace = level ? trace_route(*level, own_script(script)) : RouteTrace{};
    if (trace.wins) {
        status = fmt::format("Proven: won in {}", stopwatch_text(trace.ticks));
        route = std::move(trace);
        offered = std::move(script);
    }
}

void EditorSession::keep_solution() {
    const std::filesystem::path file = solution_of(document.file());
    std::error_code ignored;
    create_directories(file.parent_path(), ignored);
    const std::optional<Diagnostic> fault = write_file_atomically(file, offered);
    status = fault ? to_string(*fault) : "Stored as " + file.filename().string();
    if (!fault) {
        offered.clear();
        shown_revision_.reset();
        shown_text_.clear();
    }
}

} // namespace kladfall
