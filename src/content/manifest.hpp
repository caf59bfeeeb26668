#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>

namespace kladfall {

inline constexpr std::string_view manifest_name = "pack.toml";
inline constexpr std::size_t max_pack_levels = 200;

/// What a pack.toml says.
struct Manifest {
    struct Entry {
        std::string file; ///< from the pack's folder, with `/` between its parts
        TextPosition position;
        bool side = false; ///< a side room, which the way through the levels passes by
    };

    struct Chapter {
        std::string name;
        std::vector<Entry> levels;
    };

    std::string name;
    std::string author;
    std::string description;
    /// The first has no name. It holds the levels that are listed before any chapter.
    std::vector<Chapter> chapters{{}};
};

/// "'Museum' by Ann", on one line.
[[nodiscard]] std::string credit_of(const Manifest& manifest);

[[nodiscard]] Parsed<Manifest> parse_manifest(std::string_view bytes, std::string file);
/// Given the text that it grew from, it keeps that text's comments.
[[nodiscard]] std::string write_manifest(const Manifest& manifest, std::string_view original = "");
/// False for a level that happens to be called pack.toml.
[[nodiscard]] bool is_manifest(const std::filesystem::path& file);

} // namespace kladfall
