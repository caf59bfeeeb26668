#pragma once

#include "system/process.hpp"
#include <filesystem>
#include <string>

namespace kladfall {

/// Where a player's files are. A path is empty if there is no home to put it in.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;

    /// Where the system keeps such files.
    static Folders from_environment();

    /// These are empty too if their folder is.
    [[nodiscard]] std::filesystem::path settings() const { return in(config, "settings.toml"); }
    [[nodiscard]] std::filesystem::path progress() const { return in(data, "progress.toml"); }
    [[nodiscard]] std::filesystem::path levels() const { return in(data, "levels"); }
    [[nodiscard]] std::filesystem::path packs() const { return in(data, "packs"); }
    [[nodiscard]] std::filesystem::path crashes() const { return in(data, "crashes"); }
    [[nodiscard]] std::filesystem::path recent_runs() const { return in(data, "replays/recent"); }
    [[nodiscard]] std::filesystem::path best_runs() const { return in(data, "replays/best"); }

    static std::filesystem::path in(const std::filesystem::path& folder,
                                    const std::filesystem::path& name) {
        return folder.empty() ? folder : folder / name;
    }
};

/// What the player is called in a network game until they say otherwise.
[[nodiscard]] std::string login_name();

} // namespace kladfall
