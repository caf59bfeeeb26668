#include "content/level_reader.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/asset_keys.hpp"
#include "content/entry_readers.hpp"
#include "content/map_reader.hpp"
#include <cmath>

namespace kladfall {
namespace {

Level read_level(TableReader& top, std::string_view file_text, const Catalog& catalog) {
    Level level;
    level.title = top.text("title").value_or("");
    level.author = top.text("author").value_or("");
    level.hint = top.text("hint").value_or("");
    level.nudge = top.text("nudge").value_or("");
    level.chapter = top.text("chapter").value_or("");
    if (const std::optional<float> seconds = top.number("par", {1, 36'000})) {
        level.par = std::lround(*seconds * ticks_per_second);
    }
    // A misspelt mode counts as the sandbox, so that it does not also give "no exit".
    level.mode = top.choice<Mode>("mode", mode_names)
                     .value_or(top.find("mode") != nullptr ? Mode::sandbox : Mode::level);
    level.theme = top.choice<Theme>("theme", catalog.themes.names()).value_or(level.theme);
    level.music = read_music_name(top, "music", catalog.asset_folders());
    level.horizon = top.integer("horizon", {0, max_map_side}).value_or(0);

    level.actor_mass = top.number("actor_mass", {0, 1000}).value_or(0);
    level.battery = {top.number("battery", {0.01F, 100}).value_or(1),
                     top.number("recharge", {0, 100}).value_or(1)};
    top.require({"map"});
    if (const std::optional<std::string> map = top.text("map")) {
        read_map(locate_map(*map, position_of(*top.find("map")), file_text), catalog, level,
                 top.report());
    }

    level.links = read_links(top, level.tiles);
    read_furnishings(top, catalog, level);
    read_blocks(top, catalog, std::filesystem::path(top.report().file()).parent_path(), level);
    read_joints(top, level);
    return level;
}

} // namespace

Parsed<Level> parse_level(std::string_view bytes, std::string file, const Catalog& catalog) {
    return read_toml<Level>(
        bytes, std::move(file), level_format,
        [&](TableReader& top, std::string_view text) { return read_level(top, text, catalog); });
}

Parsed<Level> load_level(const std::filesystem::path& path, const Catalog& catalog) {
    return parse_file(path, [&](std::string_view bytes, std::string file) {
        return parse_level(bytes, std::move(file), catalog);
    });
}

Parsed<Level> salvage_level(std::string_view bytes, std::string file, const Catalog& catalog) {
    Level level;
    const auto read = [&](TableReader& top, std::string_view text) {
        level = read_level(top, text, catalog);
        return true;
    };
    std::vector<Diagnostic> faults =
        read_toml<bool>(bytes, std::move(file), level_format, read).diagnostics;
    level.runners.resize(std::min(level.runners.size(), max_starts));
    level.blocks.resize(std::min(level.blocks.size(), max_level_blocks));
    level.guards.resize(std::min(level.guards.size(), max_level_spawns));
    level.spawns.resize(std::min(level.spawns.size(), max_level_spawns));
    return {level.tiles.width() > 0 ? std::optional(std::move(level)) : std::nullopt,
            std::move(faults)};
}

} // namespace kladfall
