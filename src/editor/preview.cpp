#include "editor/preview.hpp"

#include "content/level_reader.hpp"
#include "editor/entries.hpp"
#include "run/deadline.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr int ticks_before_check = 20;

/// A fault in an entry is marked where that entry is.
void place_faults(std::vector<Diagnostic>& faults, std::string_view text, const Catalog& catalog) {
    const Draft draft = faults.empty() ? Draft{} : draft_of(text);
    for (const EntryRef ref : placed_entries(draft)) {
        for (Diagnostic& fault : faults) {
            const int below = fault.position.line - ref.in(draft).position.line;
            if (!fault.cell && below >= 0 && below <= std::ssize(ref.in(draft).fields)) {
                fault.cell = cell_at(bounds(footprint(draft, ref, catalog)).centre());
            }
        }
    }
}

} // namespace

Preview::Preview(const Document& document, const Catalog& catalog)
    : document_(&document), catalog_(&catalog) {
    follow_document();
    build_game();
}

void Preview::forget() {
    interrupt_check();
    game_.reset();
    solver_.reset();
    running_ = false;
    revision_.reset();
    shown_ = {};
}

void Preview::interrupt_check() {
    checker_.stop();
    check_ = check_ == Check::done ? check_ : Check::due;
}

void Preview::follow_document() {
    if (std::exchange(revision_, document_->revision()) == document_->revision()) {
        return;
    }
    Source now{document_->file().string(), document_->text()};
    if (now.text != shown_.text || now.file != shown_.file) {
        shown_ = std::move(now);
        checker_.cancel();
        check_ = Check::due;
        findings_.warnings.clear();
        game_is_stale_ = true;
        running_ = false;
        quiet_ticks_ = 0;
        solver_.reset();
    }
}

void Preview::build_game() {
    game_is_stale_ = false;
    Parsed<Level> level = salvage_level(shown_.text, shown_.file, *catalog_);
    faults_ = std::move(level.diagnostics);
    place_faults(faults_, shown_.text, *catalog_);
    if (level.value) {
        level.value->mode = running_ ? Mode::sandbox : level.value->mode; // which never ends
        game_ = std::make_unique<Game>(std::move(*level.value), *catalog_, 0);
    }
}

std::string Preview::tick(bool unfinished) {
    follow_document();
    quiet_ticks_ += unfinished ? 0 : 1;
    if (game_is_stale_ && checker_.idle()) {
        build_game();
    }
    if (game_ && running_) {
        game_->step({.pointer = breaking_pointer});
        return "";
    }
    if (game_) {
        ++game_->effects.idled;
    }
    if (solver_) {
        return run_solver();
    }
    return unfinished || game_is_stale_ ? "" : run_check();
}

std::string Preview::run_solver() {
    if (!solver_) {
        return "";
    }
    const Solver::Verdict verdict = solve_for_a_frame(*solver_);
    std::string news = solver_->status();
    if (verdict == Solver::Verdict::solved) {
        offer_solution(solver_->script());
    } else if (verdict != Solver::Verdict::searching) {
        news = fmt::format(
            "{}: {}", verdict == Solver::Verdict::no_route ? "No route exists" : "Gave up", news);
    }
    if (verdict != Solver::Verdict::searching) {
        solver_.reset();
    }
    return news;
}

std::string Preview::run_check() {
    if (check_ == Check::due && quiet_ticks_ >= ticks_before_check && checker_.idle()) {
        std::vector<std::string> scripts{offered_, findings_.winner};
        std::erase(scripts, "");
        checker_.start(shown_, *catalog_, std::move(scripts));
        check_ = Check::under_way;
    } else if (std::optional<Checker::Findings> found = checker_.take_findings()) {
        findings_ = std::move(*found);
        place_faults(findings_.warnings, shown_.text, *catalog_);
        offered_.clear();
        check_ = Check::done;
        if (!findings_.winner.empty()) {
            return fmt::format("Proven: won in {}", stopwatch_text(findings_.route.ticks));
        }
    }
    return "";
}

void Preview::toggle_running() {
    follow_document();
    interrupt_check();
    solver_.reset();
    running_ = !running_;
    breaking_pointer.reset();
    build_game();
}

bool Preview::toggle_solver() {
    if (std::exchange(solver_, std::nullopt)) {
        return true;
    }
    if (running_) {
        toggle_running();
    }
    follow_document();
    interrupt_check();
    if (std::optional<Scenario> level = Scenario::from_text(shown_, *catalog_).value) {
        solver_.emplace(std::move(*level));
    }
    return solving();
}

void Preview::offer_solution(std::string script) {
    offered_ = std::move(script);
    checker_.cancel();
    check_ = Check::due;
}

void Preview::drop_winner() {
    findings_.winner.clear();
    offer_solution("");
}

std::vector<Diagnostic> Preview::diagnostics() const {
    std::vector<Diagnostic> all = faults_;
    append(all, findings_.warnings);
    return all;
}

} // namespace kladfall
