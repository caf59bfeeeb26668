#pragma once

#include "effects/particles.hpp"
#include "effects/rubble/rubble.hpp"

namespace kladfall {

/// Adds the particles for the events of the last tick.
void emit_particles(Particles& particles, const World& world, const RubbleEvents& rubble);

} // namespace kladfall
