#pragma once

#include "app/installation.hpp"

namespace kladfall {

struct ListedLevel {
    std::filesystem::path file;
    std::string title; ///< the file's name, if it has none or cannot be read
    bool sandbox = false;
};

/// The game's own levels in the order of their file names, the sandboxes last.
[[nodiscard]] std::vector<ListedLevel> list_levels(const Installation& installation);

} // namespace kladfall
