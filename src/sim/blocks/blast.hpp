#pragma once

#include "content/material.hpp"

namespace kladfall {

struct World;

/// Damages and throws all that the blast reaches: blocks, bricks and actors. Solid cells shield
/// as they stood before it. The props that it sets off go later, when their fuses have burnt.
void detonate(World& world, Vec2 centre, const Blast& blast);

} // namespace kladfall
