#pragma once

#include "run/library.hpp"

namespace kladfall {

/// One folder, as the editor's dialogs show it: its subfolders, and then its levels or its PNGs.
struct Browser {
    enum class Seeking : std::uint8_t { level, picture };

    struct Item {
        std::filesystem::path path;
        std::string label;   ///< a level's title, or else the file's name
        std::string edition; ///< of a level, which changes with its text
        bool is_folder = false;
    };

    /// Of a larger folder, the rest is not shown.
    static constexpr std::size_t most_items = 500;

    Browser(const std::filesystem::path& shown, Seeking kind);

    std::filesystem::path folder;
    Seeking seeking;
    std::vector<Item> items;
};

} // namespace kladfall
