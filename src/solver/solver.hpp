#pragma once

#include "game/scenario.hpp"
#include "solver/explorer.hpp"

namespace kladfall {

/// Looks for a winning script, a little at a time, so that its caller keeps the clock.
class Solver {
public:
    enum class Verdict : std::uint8_t { searching, solved, no_route, gave_up };

    explicit Solver(Scenario scenario);

    /// A few milliseconds' worth, as a rule. Among many guards it is far more, and `must_stop` cuts
    /// it short; the next call tries something else.
    Verdict work(const MustStop& must_stop = never_stop);

    /// Once it is solved: a script that has won a fresh run of the level.
    [[nodiscard]] const std::string& script() const { return script_; }
    /// What it is doing, or why it has stopped.
    [[nodiscard]] std::string status() const;

private:
    Verdict settle();
    Verdict plan();
    Verdict explore(const MustStop& must_stop);
    Verdict stop(Verdict verdict, std::string why);
    void begin_plan(std::vector<Cell> chests);

    Scenario scenario_;
    World start_;
    std::string opening_; ///< the steps that led to `start_`
    std::vector<Cell> chests_;
    std::optional<Planner> planner_;
    std::optional<Explorer> explorer_;
    bool may_die_ = false;
    int tries_ = 0;
    Verdict verdict_ = Verdict::searching;
    std::string script_;
    std::string why_ = "the blocks settle";
};

} // namespace kladfall
