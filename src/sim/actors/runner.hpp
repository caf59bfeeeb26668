#pragma once

#include "sim/actors/actor.hpp"

namespace kladfall {

struct Runner : Actor {
    int lives = tuning::lives; ///< the present one included
    int gold = 0;
    bool has_key = false;

    std::optional<Tick> last_shot;
    int fire_memory = 0; ///< ticks for which a press still waits to be fired

    /// A life is lost on the tick of the death.
    [[nodiscard]] int lives_left() const { return lives - (alive() ? 0 : 1); }
};

void step_runner(World& world, Runner& runner, Buttons buttons);

/// None while it is dead.
[[nodiscard]] int hearts_of(const World& world, const Runner& runner);

} // namespace kladfall
