#include "content/draft.hpp"

#include "base/text.hpp"
#include "content/map_reader.hpp"
#include "content/toml_reader.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

std::optional<Draft::Pair> pair_of(const toml::node& node) {
    const toml::array* array = node.as_array();
    if (array == nullptr || array->size() != 2 || !(*array)[0].is_number() ||
        !(*array)[1].is_number()) {
        return std::nullopt;
    }
    return Draft::Pair{(*array)[0].value_or(0.0), (*array)[1].value_or(0.0)};
}

/// Nothing for what no key of a level can hold.
std::optional<Draft::Value> value_of(const toml::node& node) {
    if (node.is_boolean()) {
        return node.value_or(false);
    }
    if (node.is_number()) {
        return node.value_or(0.0);
    }
    if (node.is_string()) {
        return node.value_or(std::string());
    }
    if (const std::optional<Draft::Pair> pair = pair_of(node); pair || !node.is_array()) {
        return pair;
    }
    Draft::Pairs pairs;
    for (const toml::node& item : *node.as_array()) {
        const std::optional<Draft::Pair> pair = pair_of(item);
        if (!pair) {
            return std::nullopt;
        }
        pairs.push_back(*pair);
    }
    return pairs;
}

Draft::Entry entry_of(const toml::table& table) {
    std::vector<std::pair<TextPosition, std::string>> keys;
    for (const auto& [key, node] : table) {
        keys.emplace_back(position_of(node), key.str());
    }
    std::ranges::sort(keys);
    Draft::Entry entry{{}, position_of(table)};
    for (const auto& [position, key] : keys) {
        if (std::optional<Draft::Value> value = value_of(*table.get(key))) {
            entry.fields.emplace_back(lower_case(key), std::move(*value));
        }
    }
    return entry;
}

bool read_letters(const MapText& text, Draft& draft) {
    const std::vector<MapRow> rows = bare_rows(text);
    int width = 0;
    for (const MapRow& row : rows) {
        width = std::max(width, character_count(row.text));
    }
    if (rows.empty() || width > max_map_side || rows.size() > max_map_side) {
        return false;
    }
    draft.map = {width, static_cast<int>(rows.size()), '.'};
    for (Cell cell; cell.y < std::ssize(rows); cell = {0, cell.y + 1}) {
        draft.row_starts.push_back(rows[cell.y].start);
        for (const std::string_view letter : characters(rows[cell.y].text)) {
            const bool plain =
                letter.size() == 1 && letter[0] >= ' ' && letter[0] <= '~' && letter != "'";
            draft.map[cell] = plain ? upper_case(letter == " " ? '.' : letter[0]) : '?';
            ++cell.x;
        }
    }
    return true;
}

} // namespace

bool Draft::Entry::operator==(const Entry& other) const {
    return fields.size() == other.fields.size() &&
           std::ranges::all_of(fields, [&](const auto& field) {
               const Value* value = other.find(field.first);
               return value != nullptr && *value == field.second;
           });
}

const Draft::Value* Draft::Entry::find(std::string_view key) const {
    const auto found =
        std::ranges::find_if(fields, [&](const auto& field) { return field.first == key; });
    return found != fields.end() ? &found->second : nullptr;
}

void Draft::Entry::set(std::string_view key, Value value) {
    for (auto& [own, old] : fields) {
        if (own == key) {
            old = std::move(value);
            return;
        }
    }
    fields.emplace_back(key, std::move(value));
}

void Draft::Entry::erase(std::string_view key) {
    std::erase_if(fields, [&](const auto& field) { return field.first == key; });
}

TextPosition Draft::position_of(Cell cell) const {
    if (cell.y < 0 || cell.y >= std::ssize(row_starts)) {
        return {1};
    }
    return {row_starts[cell.y].line, row_starts[cell.y].column + cell.x};
}

Draft::Pair to_pair(Vec2 point) {
    constexpr double steps = 100'000;
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.y * steps) / steps + 0.0};
}

Parsed<Draft> read_draft(std::string_view text, std::string file) {
    Report report(std::move(file));
    Draft draft;
    if (const std::optional<toml::table> table = parse_toml(text, report)) {
        Report ignored_faults(""); // the level's own reader reports them
        TableReader top(*table, ignored_faults);
        draft.top = entry_of(*table);
        draft.top.erase("map");
        const std::optional<std::string> map = top.text("map");
        if (!TableReader(*table, report).check_format(level_format)) {
            return report.finish(std::move(draft));
        }
        if (!map ||
            !read_letters(locate_map(*map, kladfall::position_of(*top.find("map")), text), draft)) {
            report.error(top.position("map"), "there must be a map, of 1x1 to 512x512 cells");
        }
        for (std::size_t kind = 0; kind < draft.entries.size(); ++kind) {
            draft.top.erase(Draft::kind_names.at(kind));
            for (const TableReader& entry : top.tables(Draft::kind_names.at(kind))) {
                draft.entries.at(kind).push_back(entry_of(entry.table()));
            }
        }
    }
    return report.finish(std::move(draft));
}

} // namespace kladfall
