#pragma once

#include "script/autopilot.hpp"

namespace kladfall {

/// Turns a script into one tick's inputs after another.
class ScriptPlayer {
public:
    /// The script's first player steers seat `first_player`. An `expect` that does not hold is
    /// retried for up to `patience` ticks, as a network client learns of things late.
    explicit ScriptPlayer(Script script, std::size_t first_player = 0, Tick patience = 0)
        : script_(std::move(script)), first_player_(first_player), patience_(patience) {}

    /// The inputs for the world's next tick. Nothing once the script has ended or failed.
    /// When the level is over, the steps that are left are skipped but their `expect`s are held.
    std::optional<Inputs> next(const World& world);

    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return failure_; }

private:
    Script script_;
    std::size_t first_player_;
    Tick patience_;
    Tick waited_ = 0;
    std::size_t step_ = 0;
    Autopilot autopilot_;
    std::optional<Diagnostic> failure_;
};

} // namespace kladfall
