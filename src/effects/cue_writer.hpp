#pragma once

#include "effects/cue.hpp"
#include "effects/rubble/rubble.hpp"

namespace kladfall {

/// Adds the sounds for the events of the last tick.
void write_cues(std::vector<Cue>& cues, const World& world, const RubbleEvents& rubble);

} // namespace kladfall
