#pragma once

#include "effects/decals/placer.hpp"

namespace kladfall {

/// How many more of each actor's steps leave wet prints.
using WetFeet = std::map<ActorId, int>;

/// Adds the decals for the events of the last tick.
void place_decals(const DecalPlacer& placer, WetFeet& wet);

} // namespace kladfall
