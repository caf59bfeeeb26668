#pragma once

#include "base/random.hpp"
#include "effects/rubble/lattice.hpp"
#include "physics/piece.hpp"

namespace kladfall {

/// What a flying point met during a tick.
struct Touch {
    std::optional<float> landing; ///< px/s, if it is now on a floor
    std::optional<Spot> overhead; ///< what stopped it on its way up
    float rise = 0;               ///< px/s, before that
};

/// One tick of a point's flight through the lattice, from a spot that is not taken. It bounces off
/// walls and ceilings, and stops on a floor. `lift` is that of water, as a share of its weight.
Touch fly(Motion& motion, float lift, const Lattice& lattice);

/// After a landing: a hard one bounces, and a soft one slides. False once it has come to a halt.
bool rebound(Motion& motion, float landing, Random& random);

/// The nearest spot with room, within two of this one, and above it if that is as near.
[[nodiscard]] std::optional<Spot> room_near(Spot spot, const Lattice& lattice);

} // namespace kladfall
