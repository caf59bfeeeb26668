#pragma once

#include "sim/actors/actor.hpp"

namespace kladfall {

struct Runner : Actor {
    int lives = tuning::lives; ///< the present one included
    int hearts = tuning::hearts;
    int gold = 0;
    bool has_key = false;
    std::optional<Tick> last_shot;
    Tick hurt_until = 0; ///< it loses no more hearts until then
    int fire_memory = 0; ///< ticks for which a press still waits to be fired

    /// A life is lost on the tick of the death.
    [[nodiscard]] int lives_left() const { return lives - (alive() ? 0 : 1); }
};

void step_runner(World& world, Runner& runner, Buttons buttons);

/// Takes hearts, and with the last of them a life.
void hurt(World& world, Runner& runner, int hearts, Vec2 direction, Death cause);

} // namespace kladfall
