#pragma once

#include "physics/space.hpp"
#include "sim/arena/circuit.hpp"
#include "sim/events.hpp"

#include <span>
#include <vector>

namespace kladfall {

/// The share of its strength from which a joint shows that it is straining.
inline constexpr float visible_strain = 0.75F;

/// Before the physics step: sets the speed that each motor is to reach.
void drive_motors(Space& space, std::span<const Circuit> circuits, Tick now);

/// After it: wears the joints that carry more than their strength, and gives those that are worn
/// through. A jolt does not snap a joint at once, and a heavier load snaps it sooner.
[[nodiscard]] std::vector<JointId> wear_joints(Space& space);

/// For each kind of joint, says now and then where the busiest one moves and strains.
void emit_joint_events(const Space& space, Tick now, Events& events);

} // namespace kladfall
