#pragma once

#include "sim/actors/actor.hpp"

namespace kladfall {

struct Runner : Actor {
    int lives = tuning::lives; ///< the present one included
    int gold = 0;
    bool has_key = false;
    bool away = false; ///< its player is not in the game; it counts as dead, and keeps its lives

    std::optional<Tick> last_shot;
    int fire_memory = 0; ///< ticks for which a press still waits to be fired

    /// A life is lost on the tick of the death.
    [[nodiscard]] int lives_left() const { return lives - (alive() || away ? 0 : 1); }
};

/// On a network client it pushes nothing and opens no chest: the host does those.
void step_runner(World& world, Runner& runner, Buttons buttons);

/// Brings runners and their GBots in and takes them out, as `Inputs::present` says.
void seat_players(World& world, unsigned present);
/// None while it is dead.
[[nodiscard]] int hearts_of(const World& world, const Runner& runner);

} // namespace kladfall
