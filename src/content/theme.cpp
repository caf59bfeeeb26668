#include "content/theme.hpp"

#include "content/shared_keys.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

/// What it does not say is as in the theme that it is like.
ThemeStyle read_theme(TableReader& entry, EntryNames& names, const Themes& others,
                      const AssetFolders& assets, const Cast& cast) {
    const std::string name = names.read(entry);
    ThemeStyle theme = others[entry.choice<Theme>("like", others.names())
                                  .value_or(others.find(name).value_or(Theme::cellar))];
    theme.name = name;
    const auto read_sheet = [&](std::string_view key, std::string& image, Pixels least_size) {
        const std::string given = read_image_name(entry, key, assets, least_size);
        image = given.empty() ? image : given;
    };
    read_sheet("tiles", theme.tiles, {512, 384});
    read_sheet("window_frame", theme.window_frame, {3 * tile_px, 3 * tile_px});
    read_sheet("vista", theme.vista, {1, 1});
    read_sheet("life", theme.life, {8 * tile_px, 2 * tile_px});
    if (std::string music = read_music_name(entry, "music", assets); !music.empty()) {
        theme.music = std::move(music);
    }
    theme.torchlight = entry.colour("torchlight").value_or(theme.torchlight);
    if (const auto backdrop = entry.choice<ArchetypeId>("backdrop", cast.archetypes.names())) {
        theme.backdrop = cast.archetypes[*backdrop].name;
        if (cast.archetypes[*backdrop].team != Team::scenery) {
            entry.error("backdrop",
                        "a backdrop must not affect play; give that actor team = \"scenery\"");
        }
    }
    entry.reject_unknown_keys();
    return theme;
}

} // namespace

Themes built_in_themes() {
    Themes all;
    const auto add = [&](const std::string& name, Colour torchlight) {
        all.put({name, fmt::format("themes/{}.png", name),
                 fmt::format("backdrops/{}_frame.png", name), torchlight, name,
                 fmt::format("vistas/{}.png", name), fmt::format("vistas/{}_life.png", name),
                 name});
    };
    add("cellar", {255, 150, 70});
    add("cistern", {255, 190, 110});
    add("quarry", {255, 170, 80});
    add("foundry", {255, 130, 50});
    add("sanctum", {255, 200, 120});
    return all;
}

Parsed<Themes> parse_themes(std::string_view bytes, std::string file, const AssetFolders& assets,
                            const Cast& cast, const Themes& base) {
    return read_toml<Themes>(bytes, std::move(file), 1, [&](TableReader& top, std::string_view) {
        Themes themes = base;
        EntryNames names;
        for (TableReader& entry : data_entries(top, "theme", assets)) {
            themes.put(read_theme(entry, names, themes, assets, cast));
        }
        return themes;
    });
}

} // namespace kladfall
