#pragma once

#include "effects/decals/placer.hpp"

#include <map>

namespace kladfall {

/// How many more of each actor's steps are wet.
using WetFeet = std::map<ActorId, int>;

/// Leaves prints in dirt, and on any floor after water. A view, made for one tick.
struct Footprints {
    const DecalPlacer& placer;
    WetFeet& wet;

    void on(const event::Footstep& step) const;
    void on(const event::ActorDied& death) const;
};

} // namespace kladfall
