#pragma once

#include "content/catalog.hpp"
#include "content/draft.hpp"
#include "content/level.hpp"
#include "content/pack.hpp"
#include <filesystem>
#include <functional>

namespace kladfall {

enum class LevelFormat : std::uint8_t { toml, tmx, tmj };

/// By its ending. Any that is not Tiled's counts as TOML.
[[nodiscard]] LevelFormat format_of(const std::filesystem::path& file);

/// A Tiled map as a level.
struct Imported {
    Draft draft;      ///< its positions are in the map's file
    std::string text; ///< as TOML, with the comments of the level that it was made from
    Cell origin;      ///< Tiled's coordinates of the level's top-left cell
    /// What each of the draft's entries is called in Tiled, such as "object 7".
    std::array<std::vector<std::string>, Draft::kind_names.size()> entry_names;
};

/// Gives the text of an external tileset or a template, by its path from the map.
using TilesetLoader = std::function<Parsed<std::string>(const std::string& name)>;

/// From decoded text. It does not check that the level is valid.
[[nodiscard]] Parsed<Imported> import_tiled(const Source& map, const Catalog& catalog,
                                            const TilesetLoader& load);

/// `picture` is the path from the map to assets/images/palette.png.
[[nodiscard]] std::string export_tiled(const Draft& draft, std::string_view level_text,
                                       LevelFormat format, const std::string& picture,
                                       const Catalog& catalog);

/// A level file of any format.
struct LevelFile {
    Source source; ///< its text is TOML
    Level level;
    std::optional<Draft> tiled; ///< if it was a Tiled map
};

/// Faults are reported at their lines in the file itself.
[[nodiscard]] Parsed<LevelFile> read_level_file(const Source& file, const Catalog& catalog,
                                                const TilesetLoader& load);
/// For a level in a pack, `catalog` must be the pack's, and no file outside the pack is read.
[[nodiscard]] Parsed<LevelFile> load_level_file(const std::filesystem::path& path,
                                                const Catalog& catalog, const Pack* pack = nullptr);

} // namespace kladfall
