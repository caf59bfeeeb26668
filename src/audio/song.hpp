#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace kladfall {

/// What should be heard. Volumes are from 0 to 1.
struct Mix {
    std::string song = "piano"; ///< a file in `music`, without its ending
    bool music_paused = false;
    float music_volume = 1;
    float effects_volume = 1;
    std::optional<std::filesystem::path> pack; ///< whose sounds and music come before the game's
};

} // namespace kladfall
