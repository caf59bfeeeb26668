#pragma once

#include "base/files.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace kladfall {

inline constexpr std::uintmax_t most_sound_bytes = std::uintmax_t{64} << 20U;

/// Where images, sounds and music are looked for: in a pack, and then among the game's own.
struct AssetFolders {
    std::filesystem::path game;
    /// Empty for a pack that is not on this machine, whose data came in a replay or from a host.
    std::optional<std::filesystem::path> pack;

    /// By a name such as "images/idol.png". It gives the game's path even if no file is there.
    [[nodiscard]] std::filesystem::path find(const std::filesystem::path& name) const {
        std::error_code ignored;
        const bool in_pack = pack && !pack->empty() && is_regular_file(*pack / name, ignored) &&
                             lies_inside(*pack / name, *pack);
        return (in_pack ? *pack : game) / name;
    }
};

} // namespace kladfall
