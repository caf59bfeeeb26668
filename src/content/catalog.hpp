#pragma once

#include "base/diagnostic.hpp"
#include "content/archetype.hpp"
#include "content/decal_styles.hpp"
#include "content/material.hpp"
#include "content/pattern.hpp"
#include "content/theme.hpp"
#include <array>
#include <filesystem>
#include <map>

namespace kladfall {

/// The text of a file, and the name to report its faults under.
struct Source {
    std::string file;
    std::string text;
};

/// In the order in which they are read, as each may name the entries of those before it.
enum class DataFile : std::uint8_t { patterns, materials, actors, decals, themes };
inline constexpr std::array<std::string_view, 5> data_file_names{"patterns", "materials", "actors",
                                                                 "decals", "themes"};

/// The data files that a pack has. They travel in replays and to network clients.
using PackData = std::map<DataFile, Source>;

/// Everything in assets/data, and what a pack adds to that.
struct Catalog {
    Patterns patterns;
    Materials materials;
    Cast cast;
    DecalStyles decals;
    Themes themes = built_in_themes();
    // The game's two files that affect play. A replay embeds them.
    std::string materials_text;
    std::string actors_text;
    std::filesystem::path assets; ///< the folder that it was loaded from
    PackData pack_data;
    std::optional<std::filesystem::path> pack_folder; ///< as in `AssetFolders`

    [[nodiscard]] AssetFolders asset_folders() const { return {assets, pack_folder}; }
};

[[nodiscard]] Parsed<Catalog> load_catalog(const std::filesystem::path& assets);

/// A catalog with the patterns and decals of `base`, and these materials and actors.
[[nodiscard]] Parsed<Catalog> with_rules(Catalog base, const Source& materials,
                                         const Source& actors, const std::filesystem::path& assets);
/// `base` with a pack's data laid over it. `folder` is empty if the pack is not on this machine.
[[nodiscard]] Parsed<Catalog> with_pack(Catalog base, const PackData& data,
                                        const std::filesystem::path& folder);

} // namespace kladfall
