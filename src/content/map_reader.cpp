#include "content/map_reader.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "content/placing.hpp"

#include <fmt/format.h>

#include <utility>

namespace kladfall {
namespace {

std::string_view indent_of(std::string_view row) {
    return row.substr(0, row.find_first_not_of(" \t"));
}

} // namespace

MapText locate_map(std::string_view map, TextPosition quote, std::string_view file_text) {
    const std::vector<std::string_view> line =
        characters(split_at(file_text, '\n').at(quote.line - 1));
    const auto at = static_cast<std::size_t>(quote.column) - 1;
    const bool long_form =
        at + 2 < line.size() && line[at + 1] == line[at] && line[at + 2] == line[at];
    if (!long_form) {
        return {map, {quote.line, quote.column + 1}, map.find('\n') == std::string_view::npos};
    }
    // TOML drops a line break that directly follows the quotes.
    const bool starts_below = at + 3 == line.size();
    return {map, starts_below ? TextPosition{quote.line + 1}
                              : TextPosition{quote.line, quote.column + 3}};
}

std::vector<MapRow> bare_rows(const MapText& map) {
    std::vector<MapRow> rows;
    std::optional<std::string_view> indent;
    TextPosition start = map.start;
    for (std::string_view line : split_at(map.text, '\n')) {
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty()) {
            const std::string_view shared = indent.value_or(indent_of(line));
            indent = shared.substr(0, std::ranges::mismatch(shared, line).in1 - shared.begin());
        }
        if (indent) {
            rows.push_back({line, start});
        }
        start = map.follows_file_lines ? TextPosition{start.line + 1} : start;
    }
    while (!rows.empty() && rows.back().text.empty()) {
        rows.pop_back();
    }
    for (MapRow& row : rows) {
        const std::size_t cut = std::min(indent.value_or("").size(), row.text.size());
        row.text.remove_prefix(cut);
        row.start.column += static_cast<int>(cut);
    }
    return rows;
}

namespace {
std::string unknown_character(std::string_view character, const Catalog& catalog) {
    std::string known = ".";
    for (const char letter : all_letters(catalog)) {
        known += name_of_letter(letter, catalog.cast).empty() ? "" : std::string{' ', letter};
    }
    return pasting_fault(character).value_or(
        fmt::format("unknown map character {}; use one of {}", in_quotes(character), known));
}

/// Call it after adding one.
std::optional<std::string> too_many_enemies(const Level& level) {
    if (level.spawns.size() + level.guards.size() == max_level_spawns + 1) {
        return "the level has more than 2,000 guards, enemies and pick-ups; use fewer";
    }
    return std::nullopt;
}

/// Puts what one character stands for into the level. Gives the fault, if there is one.
std::optional<std::string> place(std::string_view character, Cell cell, const Catalog& catalog,
                                 Level& level) {
    const Materials& materials = catalog.materials;
    const char letter = character.size() == 1 ? upper_case(character[0]) : '\0';
    if (const std::optional<Tile> tile = tile_of_letter(letter)) {
        level.tiles[cell] = *tile;
        return std::nullopt;
    }
    if (const std::optional<ArchetypeId> actor = actor_of_letter(letter, catalog.cast)) {
        level.spawns.push_back({*actor, cell});
        return too_many_enemies(level);
    }
    if (const std::string_view name = material_of_letter(letter); !name.empty()) {
        const std::optional<MaterialId> material = materials.find(name);
        if (!material) {
            return fmt::format("{} needs the material '{}'; add it to materials.toml",
                               in_quotes(character), name);
        }
        const std::optional<Prop>& prop = materials[*material].prop;
        level.blocks.push_back(prop ? BlockSpec::prop(cell.corner(), *prop, *material)
                                    : BlockSpec::square(cell.corner(), tile_size, *material));
        if (level.blocks.size() == max_level_blocks + 1) {
            return "the level has more than 10,000 blocks; use fewer, larger ones";
        }
        return std::nullopt;
    }
    switch (letter) {
    case 'P':
        level.runners.push_back(cell);
        if (level.runners.size() > max_starts) {
            return "a level has at most two runners; remove this P";
        }
        return std::nullopt;
    case 'R':
        if (std::exchange(level.gbot, cell)) {
            return "a level has at most one GBot; remove this R";
        }
        return std::nullopt;
    case 'X': level.guards.push_back(cell); return too_many_enemies(level);
    case 'T': level.torches.push_back(cell); return std::nullopt;
    case '\t': return "a tab inside the map could be any number of cells; use dots or spaces";
    default: return unknown_character(character, catalog);
    }
}

void check_needs(const Level& level, TextPosition map_start, Report& report) {
    if (level.mode == Mode::sandbox) {
        return;
    }
    if (level.runners.empty()) {
        report.error(map_start, "the map has no runner; put a P where the player starts");
    }
    for (const Cell cell : level.tiles.cells()) {
        if (level.tiles[cell] == Tile::exit) {
            return;
        }
    }
    report.error(map_start, "the map has no exit; add an E, or set mode = \"sandbox\"");
}

} // namespace

void read_map(const MapText& map, const Catalog& catalog, Level& level, Report& report) {
    const std::vector<MapRow> rows = bare_rows(map);
    if (rows.empty()) {
        report.error(map.start, "the map is empty; draw it between two lines of '''");
        return;
    }
    const auto width_of = [](const MapRow& row) { return character_count(row.text); };
    const MapRow& widest = *std::ranges::max_element(rows, {}, width_of);
    const int width = width_of(widest);
    const int height = static_cast<int>(rows.size());
    if (width > max_map_side || height > max_map_side) {
        report.error((width > max_map_side ? widest : rows[max_map_side]).start,
                     fmt::format("the map is {0}x{1} cells; make it at most {2}x{2}", width, height,
                                 max_map_side));
        return;
    }

    level.tiles = Grid<Tile>(width, height);
    const auto complain = [&](Cell cell, const std::string& fault) {
        if (map.follows_file_lines) {
            report.error({rows[cell.y].start.line, rows[cell.y].start.column + cell.x}, fault,
                         cell);
        } else {
            report.error(map.start, fmt::format("at [{}, {}]: {}", cell.x, cell.y, fault), cell);
        }
    };
    for (int y = 0; y < height; ++y) {
        Cell cell{0, y};
        for (const std::string_view character : characters(rows[y].text)) {
            if (const auto fault = place(character, cell, catalog, level)) {
                complain(cell, *fault);
            }
            ++cell.x;
        }
    }
    for (const BlockSpec& block : level.blocks) { // a prop may be wider than its cell
        if (const std::optional<std::string> fault = fault_in_placing(block, level.tiles)) {
            const Rect extent = bounds(block.shape());
            complain(cell_at({extent.centre().x, extent.max.y - 1}), *fault);
        }
    }
    check_needs(level, rows[0].start, report);
}

} // namespace kladfall
