#pragma once

#include "sim/ids.hpp"
#include "sim/inputs.hpp"
#include "sim/tuning.hpp"

namespace kladfall {

struct Material;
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

/// The share of this level's battery that grinding a block of this material takes.
[[nodiscard]] float grind_cost(const World& world, const Material& material);
[[nodiscard]] bool can_afford(const World& world, const Gbot& gbot, float cost);

/// Moves GBot by `move`, grinding all along the way. On a network client it passes through the
/// blocks that it would grind, and the host breaks them.
void step_gbot(World& world, Gbot& gbot, Pixels move);

/// In the sandbox, the pointer breaks what it passes over.
void step_pointer(World& world, std::optional<Pixels> pointer);

} // namespace kladfall
