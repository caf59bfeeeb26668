#pragma once

#include "sim/ids.hpp"
#include "sim/inputs.hpp"
#include "sim/tuning.hpp"

namespace kladfall {

struct World;

/// The runner's flying robot. It breaks the blocks that it touches.
struct Gbot {
    ActorId pilot{};
    Vec2 position;
    Vec2 previous;
    Vec2 start;
    float battery = 1;    ///< 0 to 1
    bool starved = false; ///< a block stopped it this tick, for want of battery

    [[nodiscard]] Rect box() const { return Rect::around(position, tuning::gbot_half_size); }
};

/// Moves GBot by `move`, grinding all along the way. On a network client it passes through the
/// blocks that it would grind, and the host breaks them.
void step_gbot(World& world, Gbot& gbot, Pixels move);

/// In the sandbox, the pointer breaks what it passes over.
void step_pointer(World& world, std::optional<Pixels> pointer);

} // namespace kladfall
