#pragma once

#include "base/vec2.hpp"

#include <optional>
#include <string_view>

namespace kladfall {

/// A sound to play.
struct Cue {
    std::string_view sound;       ///< a file in assets/sounds, without its ending
    std::optional<Vec2> position; ///< absent for one that is heard everywhere, and always in tune
    float volume = 1;
};

} // namespace kladfall
