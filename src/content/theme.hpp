#pragma once

#include "base/colour.hpp"
#include "base/diagnostic.hpp"
#include "content/archetype.hpp"
#include "content/asset_folders.hpp"
#include "content/named_list.hpp"

namespace kladfall {

/// A pack adds more after these.
enum class Theme : std::uint8_t { cellar, cistern, quarry, foundry, sanctum };

/// How a level's walls and its distance look, and how it sounds.
struct ThemeStyle {
    std::string name;
    std::string tiles;        ///< the sheet of its walls and ornaments
    std::string window_frame; ///< three by three tiles
    Colour torchlight;
    std::string backdrop; ///< the name of the actor that is seen through windows
    std::string vista;    ///< the picture above a level's horizon
    std::string life;     ///< the sheet of what flies and drifts in front of that
    std::string music;
};

using Themes = NamedList<Theme, ThemeStyle>;

[[nodiscard]] Themes built_in_themes();
/// A pack's themes, added to `base`.
[[nodiscard]] Parsed<Themes> parse_themes(std::string_view bytes, std::string file,
                                          const AssetFolders& assets, const Cast& cast,
                                          const Themes& base);

} // namespace kladfall
