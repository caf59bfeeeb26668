#pragma once

#include "sim/actors/obstacles.hpp"
#include "sim/actors/walker.hpp"

namespace kladfall {

struct MoveReport {
    std::optional<BodyId> pushed; ///< the block that it walked into
    float landing_speed = 0;      ///< px a tick, if it landed
    bool footfall = false;
};

/// One tick of running, climbing or falling: the one movement rule of every walker.
/// A walker that starts clear of all obstacles ends clear of them.
MoveReport move(Walker& walker, Buttons buttons, tuning::Gait gait, const Obstacles& obstacles);

} // namespace kladfall
