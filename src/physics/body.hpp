#pragma once

#include "physics/piece.hpp"

namespace kladfall {

/// Never reused within one world, so an id that outlives its body finds nothing.
enum class BodyId : std::uint32_t {};

enum class Mobility : std::uint8_t {
    free,    ///< moved by gravity and contacts
    fixed,   ///< never moves
    steered, ///< goes where it is sent, whatever is in the way
};

/// A piece in a physics world, as the last step left it.
struct Body : Piece {
    BodyId id{};
    Mobility mobility = Mobility::free;
    Pose previous; ///< before the last step
    Polygon world_outline;
    Tick born = 0; ///< the world's step count when it was added
    bool awake = true;
};

} // namespace kladfall
