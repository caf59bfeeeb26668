#include "base/text.hpp"
#include "content/draft.hpp"
#include "content/toml_editor.hpp"
#include "content/toml_reader.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

namespace kladfall {
namespace {

struct Literal {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const { return fmt::to_string(number); }
    std::string operator()(const std::string& text) const { return string_literal(text); }
    std::string operator()(Draft::Pair pair) const {
        return fmt::format("[{}, {}]", pair[0], pair[1]);
    }
    std::string operator()(const Draft::Pairs& pairs) const {
        std::vector<std::string> items(pairs.size());
        std::ranges::transform(pairs, items.begin(), *this);
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
};

std::string lines_of(const Draft::Entry& entry) {
    std::string text;
    for (const auto& [key, value] : entry.fields) {
        text += fmt::format("{} = {}\n", is_plain_name(key) ? key : string_literal(key),
                            std::visit(Literal{}, value));
    }
    return text;
}

std::string map_literal(const Grid<char>& map) {
    std::string text = "'''\n";
    for (const Cell cell : map.cells()) {
        text += map[cell];
        text += cell.x == map.width() - 1 ? "\n" : "";
    }
    return text + "'''";
}

std::string table_text(std::size_t kind, const Draft::Entry& entry) {
    return fmt::format("\n[[{}]]\n{}", Draft::kind_names.at(kind), lines_of(entry));
}

std::string fresh_text(const Draft& draft) {
    std::string text = fmt::format("{}map = {}\n", lines_of(draft.top), map_literal(draft.map));
    for (std::size_t kind = 0; kind < draft.entries.size(); ++kind) {
        for (const Draft::Entry& entry : draft.entries.at(kind)) {
            text += table_text(kind, entry);
        }
    }
    return text;
}

/// New keys of the top table go above `anchor`, as its last lines belong to other tables.
void change_entry(TomlEditor& editor, const toml::table& table, const Draft::Entry& before,
                  const Draft::Entry& after, const toml::node* anchor = nullptr) {
    for (const auto& [key, value] : after.fields) {
        const Draft::Value* old = before.find(key);
        const Field field{key, std::visit(Literal{}, value)};
        if (old == nullptr && anchor != nullptr) {
            editor.insert_above(*anchor, field);
        } else if (old == nullptr || *old != value) {
            editor.set(table, field);
        }
    }
    for (const auto& [key, value] : before.fields) {
        if (after.find(key) == nullptr) {
            editor.erase(table, key);
        }
    }
}

/// Edits the file's entries into the wanted ones, and gives the text of those to append. An old
/// entry is removed if the next wanted one stands further down, and else changed into it.
std::string change_entries(TomlEditor& editor, const std::vector<TableReader>& tables,
                           std::size_t kind, const Draft& before, const Draft& after) {
    const std::vector<Draft::Entry>& old = before.entries.at(kind);
    const std::vector<Draft::Entry>& wanted = after.entries.at(kind);
    std::map<std::string, std::size_t> last_place;
    for (std::size_t i = 0; i < old.size(); ++i) {
        last_place[lines_of(old[i])] = i;
    }
    auto next = wanted.begin();
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (next == wanted.end() || (*next != old[i] && last_place[lines_of(*next)] > i)) {
            editor.remove(tables[i].table());
        } else {
            change_entry(editor, tables[i].table(), old[i], *next++);
        }
    }
    std::string added;
    for (; next != wanted.end(); ++next) {
        added += table_text(kind, *next);
    }
    return added;
}

std::string changed_text(std::string_view original, const toml::table& root, const Draft& before,
                         const Draft& after, bool by_cells) {
    Report ignored_faults("");
    TableReader top(root, ignored_faults);
    TomlEditor editor{std::string(original)};
    change_entry(editor, root, before.top, after.top, top.find("map"));
    if (by_cells) {
        for (const Cell cell : after.map.cells()) {
            if (after.map[cell] != before.map[cell]) {
                editor.overwrite(before.position_of(cell), after.map[cell], '.');
            }
        }
    } else if (after.map != before.map) {
        editor.set(root, {"map", map_literal(after.map)});
    }
    std::string added;
    for (std::size_t kind = 0; kind < after.entries.size(); ++kind) {
        added +=
            change_entries(editor, top.tables(Draft::kind_names.at(kind)), kind, before, after);
    }
    std::string text = editor.result() + added;
    if (added.empty() && !original.ends_with('\n') && text.ends_with('\n')) {
        text.pop_back();
    }
    return text;
}

} // namespace

std::string write_draft(const Draft& draft, std::string_view original) {
    Report ignored_faults("");
    const std::optional<toml::table> root = parse_toml(original, ignored_faults);
    const std::optional<Draft> before = read_draft(original, "").value;
    if (root && before) {
        const bool same_size =
            before->map.width() == draft.map.width() && before->map.height() == draft.map.height();
        // Tries editing single cells, then replacing the map. Escapes and inline tables defeat
        // both.
        for (const bool by_cells : {same_size, false}) {
            std::string text = changed_text(original, *root, *before, draft, by_cells);
            if (read_draft(text, "").value == draft) {
                return text;
            }
        }
    }
    std::string comments;
    for (const std::string_view line : split_at(original, '\n')) {
        comments += line.starts_with("# ") && line.find("##") == std::string_view::npos
                        ? fmt::format("{}\n", line)
                        : "";
    }
    return comments + fresh_text(draft);
}

} // namespace kladfall
