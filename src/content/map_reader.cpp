#include "content/map_reader.hpp"

#include "base/text.hpp"
#include "content/placing.hpp"

#include <fmt/core.h>

#include <cctype>
#include <utility>

namespace kladfall {
namespace {

constexpr std::array<std::pair<char, Tile>, 15> tile_legend{{
    {'.', Tile::empty},
    {' ', Tile::empty},
    {'#', Tile::wall},
    {'b', Tile::brick},
    {'h', Tile::ladder},
    {'=', Tile::bridge},
    {'~', Tile::water},
    {'$', Tile::chest},
    {'k', Tile::key_chest},
    {'g', Tile::gate},
    {'<', Tile::door_left},
    {'>', Tile::door_right},
    {'e', Tile::exit},
    {'_', Tile::plate},
    {'|', Tile::shutter},
}};

constexpr std::array<std::pair<char, std::string_view>, 9> block_legend{{
    {'o', "stone"},
    {'c', "wood"},
    {'%', "dirt"},
    {'m', "metal"},
    {'w', "glass"},
    {'&', "hedge"},
    {'!', "barrel"},
    {'@', "keg"},
    {'u', "cart"},
}};

constexpr std::string_view all_map_characters =
    ". # B H = ~ $ K G < > E _ | P X R T O C % M W & ! @ U";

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

std::string_view material_of_letter(char letter) {
    const char small = lower_case({&letter, 1})[0];
    for (const auto& [own, material] : block_legend) {
        if (own == small) {
            return material;
        }
    }
    return {};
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
std::optional<std::string> place_spawn(std::string_view character, Cell cell, const Cast& cast,
                                       Level& level) {
    std::string known(all_map_characters);
    for (std::size_t i = 0; i < cast.archetypes.entries.size(); ++i) {
        const char letter = cast.archetypes.entries[i].letter;
        if (letter != '\0' && lower_case(character) == std::string(1, letter)) {
            level.spawns.push_back({static_cast<ArchetypeId>(i), cell});
            if (level.spawns.size() == max_level_spawns + 1) {
                return "the level has more than 2,000 enemies and pick-ups; use fewer";
            }
            return std::nullopt;
        }
        if (letter != '\0') {
            known += {' ', static_cast<char>(std::toupper(letter))};
        }
    }
    return fmt::format("unknown map character {}; use one of {}", in_quotes(character), known);
}

/// Puts what one character stands for into the level. Gives the fault, if there is one.
std::optional<std::string> place(std::string_view character, Cell cell, const Catalog& catalog,
                                 Level& level) {
    const Materials& materials = catalog.materials;
    const char letter = character.size() == 1 ? lower_case(character)[0] : '\0';
    const auto has_letter = [letter](const auto& entry) { return entry.first == letter; };
    if (const auto* tile = std::ranges::find_if(tile_legend, has_letter);
        tile != tile_legend.end()) {
        level.tiles[cell] = tile->second;
        return std::nullopt;
    }
    if (const auto* block = std::ranges::find_if(block_legend, has_letter);
        block != block_legend.end()) {
        const std::optional<MaterialId> material = materials.find(block->second);
        if (!material) {
            return fmt::format("{} needs the material '{}'; add it to materials.toml",
                               in_quotes(character), block->second);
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
    case 'p':
        level.runners.push_back(cell);
        if (level.runners.size() > max_starts) {
            return "a level has at most two runners; remove this P";
        }
        return std::nullopt;
    case 'r':
        if (std::exchange(level.gbot, cell)) {
            return "a level has at most one GBot; remove this R";
        }
        return std::nullopt;
    case 'x': level.guards.push_back(cell); return std::nullopt;
    case 't': level.torches.push_back(cell); return std::nullopt;
    case '\t': return "a tab inside the map could be any number of cells; use dots or spaces";
    default: return place_spawn(character, cell, catalog.cast, level);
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

bool is_built_in_letter(char letter) {
    return lower_case(all_map_characters).find(letter) != std::string::npos;
}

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
