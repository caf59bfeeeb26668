#pragma once

#include "editor/checker.hpp"
#include "editor/document.hpp"
#include "game/game.hpp"
#include "solver/solver.hpp"

namespace kladfall {

/// What the editor makes of a document as it changes: the level's picture, its faults and its
/// route. It can also run the level's physics in place, and search for a solution.
class Preview {
public:
    /// Both must outlive it. Call `forget` before `catalog` changes.
    Preview(const Document& document, const Catalog& catalog);

    /// Nothing is checked while the work is `unfinished`. Gives news for the designer, if any.
    std::string tick(bool unfinished);
    /// All is made anew on the next tick.
    void forget();
    /// Returns once no other thread uses Box2D. The check starts again on a later tick.
    void interrupt_check();
    /// Returns once the check that is under way has its findings ready for the next tick.
    void await_check() const { checker_.wait(); }

    /// Starts the physics, or stops them and puts everything back.
    void toggle_running();
    /// Starts or stops the solver. False if the level has faults.
    bool toggle_solver();
    /// A script becomes `winner` if the next check finds that it wins.
    void offer_solution(std::string script);

    /// Null if nothing can be made of the level.
    [[nodiscard]] const Game* game() const { return game_.get(); }
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
    [[nodiscard]] const RouteTrace& route() const { return findings_.route; }
    /// A winning script that is not stored yet, or "".
    [[nodiscard]] const std::string& winner() const { return findings_.winner; }
    /// After the winner has been stored.
    void drop_winner();
    /// The design checks have run since the last change.
    [[nodiscard]] bool reviewed() const { return check_ == Check::done; }
    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] bool solving() const { return solver_.has_value(); }
    /// Whether other worlds may be built now.
    [[nodiscard]] bool physics_free() const { return checker_.idle(); }
    /// Ticks since the level's text last changed, not counting those of unfinished work.
    [[nodiscard]] int quiet_ticks() const { return quiet_ticks_; }

    std::optional<Pixels> breaking_pointer; ///< while the physics run

private:
    enum class Check : std::uint8_t { due, under_way, done };

    void follow_document();
    void build_game();
    [[nodiscard]] std::string run_solver();
    [[nodiscard]] std::string run_check();

    const Document* document_;
    const Catalog* catalog_;
    std::optional<std::uint64_t> revision_;
    Source shown_;
    bool game_is_stale_ = true;
    std::unique_ptr<Game> game_;
    bool running_ = false;
    int quiet_ticks_ = 0;

    std::vector<Diagnostic> faults_; ///< that reading the level finds
    Check check_ = Check::due;
    std::string offered_;
    Checker::Findings findings_;
    Checker checker_;
    std::optional<Solver> solver_;
};

} // namespace kladfall
