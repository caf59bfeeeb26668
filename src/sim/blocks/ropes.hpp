#pragma once

#include "physics/space.hpp"

#include <array>
#include <vector>

namespace kladfall {

/// Points along a rope or a chain, evenly from its moving end to its base.
using RopeCurve = std::array<Vec2, 13>;

/// How far the middle of a rope of this length hangs from the straight line between its ends.
[[nodiscard]] Vec2 sag_of(Vec2 from, Vec2 to, float rope_length);
[[nodiscard]] RopeCurve rope_curve(Vec2 from, Vec2 to, Vec2 sag);
[[nodiscard]] RopeCurve rope_curve(const Space& space, const Joint& rope);

struct RopeHit {
    JointId rope{};
    float share = 0;    ///< of the way along the rope
    float fraction = 0; ///< of the move
};

/// The ropes that a moving box meets, the earliest first. Chains are never in the way.
[[nodiscard]] std::vector<RopeHit> ropes_met(const Space& space, Rect box, Vec2 move);

} // namespace kladfall
