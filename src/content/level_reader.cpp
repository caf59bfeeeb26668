#include "content/level_reader.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/entry_readers.hpp"
#include "content/map_reader.hpp"
#include "content/placing.hpp"
#include <cmath>
#include <fmt/format.h>

namespace kladfall {
namespace {

Opening read_opening(TableReader& entry, const Grid<Tile>& tiles) {
    entry.require({"at", "size"});
    const Vec2 at = entry.pair("at", {0, max_map_side}).value_or(Vec2{});
    const Vec2 size = entry.pair("size", {2, max_map_side}).value_or(Vec2{2, 2});
    entry.reject_unknown_keys();
    if (at != rounded(at) || size != rounded(size)) {
        entry.error(at != rounded(at) ? "at" : "size",
                    "a window lies on whole cells; use whole numbers");
    } else if (tiles.width() > 0 &&
               !tiles.contains(cell_at((at + size - Vec2{1, 1}) * tile_size))) {
        entry.error(
            "at",
            fmt::format(
                "the window reaches outside the map of {}x{} cells; move it or make it smaller",
                tiles.width(), tiles.height()));
    }
    return {cell_at(at * tile_size), cell_at(size * tile_size)};
}

Level read_level(TableReader& top, std::string_view file_text, const Catalog& catalog) {
    Level level;
    level.title = top.text("title").value_or("");
    level.hint = top.text("hint").value_or("");
    level.nudge = top.text("nudge").value_or("");
    level.chapter = top.text("chapter").value_or("");
    if (const std::optional<float> seconds = top.number("par", {1, 36'000})) {
        level.par = std::lround(*seconds * ticks_per_second);
    }
    // A misspelt mode counts as the sandbox, so that it does not also give "no exit".
    level.mode = top.choice<Mode>("mode", mode_names)
                     .value_or(top.find("mode") != nullptr ? Mode::sandbox : Mode::level);
    level.theme = top.choice<Theme>("theme", theme_names).value_or(level.theme);

    top.require({"map"});
    if (const std::optional<std::string> map = top.text("map")) {
        read_map(locate_map(*map, position_of(*top.find("map")), file_text), catalog, level,
                 top.report());
    }

    level.links = read_links(top, level.tiles);
    for (TableReader& entry : top.tables("window")) {
        level.openings.push_back(read_opening(entry, level.tiles));
    }
    std::vector<TableReader> entries = top.tables("block");
    if (!entries.empty() && level.blocks.size() + entries.size() > max_level_blocks) {
        top.report().error(entries.back().position(),
                           "the level has more than 10,000 blocks; use fewer, larger ones");
        return level;
    }
    Crowding crowding(level.tiles);
    for (TableReader& entry : entries) {
        std::optional<BlockSpec> block = read_block(entry, catalog, level.tiles);
        if (const std::optional<std::string> fault =
                block && entry.faultless() ? crowding.add(*block) : std::nullopt) {
            entry.error("at", *fault);
            break;
        }
        if (block) {
            level.blocks.push_back(std::move(*block));
        }
    }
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
