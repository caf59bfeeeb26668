#pragma once

#include "base/vec2.hpp"

#include <optional>
#include <string_view>

namespace kladfall {

/// A sound to play.
struct Cue {
    std::string_view sound;       ///< a file in assets/sounds, without its ending
    std::optional<Vec2> position; ///< without one it is not panned, and its pitch does not vary
    float volume = 1;
};

} // namespace kladfall
