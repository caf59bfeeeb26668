#pragma once

#include "game/scenario.hpp"
#include "script/script.hpp"
#include "sim/world.hpp"
#include <string>
#include <vector>

namespace kladfall {

/// A run, tick by tick, to be written as a replay.
class Recording {
public:
    /// With the world as those inputs have left it.
    void add(const Inputs& inputs, const World& world);
    /// Forgets all after this tick.
    void cut_at(Tick tick);

    /// Those that led to this tick, from 1 to `ticks()`.
    [[nodiscard]] const Inputs& inputs_of(Tick tick) const;
    [[nodiscard]] Tick ticks() const { return std::ssize(checks_); }
    /// The inputs alone, as a solution that expects to win.
    [[nodiscard]] std::string to_script(const Scenario& scenario) const;
    /// `world` is the run's last state.
    [[nodiscard]] std::string to_replay(const Scenario& scenario, const World& world) const;

private:
    std::vector<script::Hold> holds_;
    std::vector<Tick> first_ticks_; ///< of each hold
    std::vector<script::Check> checks_;
};

[[nodiscard]] script::Check check_of(const World& world);

} // namespace kladfall
