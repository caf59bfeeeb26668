#pragma once

#include "sim/inputs.hpp"
#include "sim/tuning.hpp"

namespace kladfall {

struct World;

/// The runner's flying robot. It breaks the blocks that it touches.
struct Gbot {
    Vec2 position;
    Vec2 previous;
    Vec2 start;
    float battery = 1;    ///< 0 to 1
    bool starved = false; ///< a block stopped it this tick, for want of battery

    [[nodiscard]] Rect box() const { return Rect::around(position, tuning::gbot_half_size); }
};

/// Moves GBot by `move`, grinding all along the way.
void step_gbot(World& world, Gbot& gbot, Pixels move);

/// Where that step would leave it, as far as a network client can foresee: it grinds nothing.
[[nodiscard]] Vec2 predict_gbot(const World& world, const Gbot& gbot, Pixels move);
/// In the sandbox, the pointer breaks what it passes over.
void step_pointer(World& world, std::optional<Pixels> pointer);

} // namespace kladfall
