#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace kladfall {

enum class Song : std::uint8_t { piano, normal, boss };
inline constexpr std::array<std::string_view, 3> song_names{"piano", "normal", "boss"};

/// What should be heard. Volumes are from 0 to 1.
struct Mix {
    Song song = Song::piano;
    bool music_paused = false;
    float music_volume = 1;
    float effects_volume = 1;
    std::string own_music;                     ///< that a level names, in place of the song
    std::optional<std::filesystem::path> pack; ///< whose sounds and music come before the game's
};

} // namespace kladfall
