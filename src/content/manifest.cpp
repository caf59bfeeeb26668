#include "content/manifest.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/entry_readers.hpp"
#include "content/toml_editor.hpp"
#include "content/toml_reader.hpp"

#include <fmt/format.h>

#include <set>

namespace kladfall {
namespace {

constexpr int manifest_format = 1;

std::string read_short_text(TableReader& table, std::string_view key, int longest) {
    const std::string text = table.text(key).value_or("");
    if (character_count(text) > longest) {
        table.error(key, fmt::format("'{}' has more than {} characters; shorten it", key, longest));
    }
    return on_one_line(text);
}

std::string read_heading(TableReader& table) {
    table.require({"name"});
    std::string name = read_short_text(table, "name", 80);
    if (table.faultless() && name.find_first_not_of(' ') == std::string::npos) {
        table.error("name", "the name is empty; write what players should see");
    }
    return name;
}

const char* list_key(bool side) {
    return side ? "side_rooms" : "levels";
}

void read_list(TableReader& table, bool side, std::set<std::string>& listed,
               std::vector<Manifest::Entry>& levels) {
    for (auto& [name, position] : table.texts(list_key(side))) {
        std::ranges::replace(name, '\\', '/');
        const std::string file = std::filesystem::path(name).lexically_normal().generic_string();
        if (leads_outside(name)) {
            table.report().error(position,
                                 "a level must be in the pack's folder or below it; move it there");
        } else if (!listed.insert(file).second) {
            table.report().error(position,
                                 fmt::format("{} is listed twice; remove one", in_quotes(file)));
        } else if (listed.size() == max_pack_levels + 1) {
            table.report().error(
                position,
                fmt::format("a pack has at most {} levels; split it in two", max_pack_levels));
        }
        levels.push_back({file, position, side});
    }
}

std::vector<Manifest::Entry> read_level_list(TableReader& table, std::set<std::string>& listed) {
    std::vector<Manifest::Entry> levels;
    read_list(table, false, listed, levels);
    read_list(table, true, listed, levels);
    return levels;
}

bool has_side_rooms(const Manifest::Chapter& chapter) {
    return std::ranges::any_of(chapter.levels, &Manifest::Entry::side);
}

Field levels_field(const Manifest::Chapter& chapter, bool side = false) {
    std::string list;
    for (const Manifest::Entry& level : chapter.levels) {
        if (level.side == side) {
            list += fmt::format("\n    {},", string_literal(level.file));
        }
    }
    return {list_key(side), fmt::format("[{}{}]", list, list.empty() ? "" : "\n")};
}

/// `text` must be a manifest, with a key at its top.
std::string edited_manifest(const Manifest& manifest, const std::string& text) {
    const auto edit = [&](TableReader& top, std::string_view decoded) {
        TomlEditor editor{std::string(decoded)};
        std::vector<TableReader> tables = top.tables("chapter");
        const auto put = [&](const Field& field, bool wanted) {
            if (top.find(field.key) != nullptr) {
                editor.set(top.table(), field);
            } else if (wanted) {
                editor.insert_above(*top.find("name"), field);
            }
        };
        put({"name", string_literal(manifest.name)}, true);
        put({"author", string_literal(manifest.author)}, !manifest.author.empty());
        put({"description", string_literal(manifest.description)}, !manifest.description.empty());
        put(levels_field(manifest.chapters[0]), !manifest.chapters[0].levels.empty());
        put(levels_field(manifest.chapters[0], true), has_side_rooms(manifest.chapters[0]));
        for (std::size_t i = 0; i < std::max(tables.size(), manifest.chapters.size() - 1); ++i) {
            if (i + 1 >= manifest.chapters.size()) {
                editor.remove(tables[i].table());
                continue;
            }
            const Manifest::Chapter& chapter = manifest.chapters[i + 1];
            std::vector fields{Field{"name", string_literal(chapter.name)}, levels_field(chapter)};
            if (has_side_rooms(chapter) ||
                (i < tables.size() && tables[i].find(list_key(true)) != nullptr)) {
                fields.push_back(levels_field(chapter, true));
            }
            if (i >= tables.size()) {
                editor.append("chapter", fields);
                continue;
            }
            for (const Field& field : fields) {
                editor.set(tables[i].table(), field);
            }
        }
        return editor.result();
    };
    return read_toml<std::string>(text, "", manifest_format, edit).value.value_or("");
}

} // namespace

std::string credit_of(const Manifest& manifest) {
    return fmt::format("'{}'{}{}", manifest.name, manifest.author.empty() ? "" : " by ",
                       manifest.author);
}

Parsed<Manifest> parse_manifest(std::string_view bytes, std::string file) {
    const auto read = [](TableReader& top, std::string_view /*text*/) {
        Manifest manifest{read_heading(top), read_short_text(top, "author", 80),
                          read_short_text(top, "description", 400)};
        std::set<std::string> listed;
        manifest.chapters[0].levels = read_level_list(top, listed);
        for (TableReader& entry : tables_up_to(top, "chapter", max_pack_levels)) {
            entry.require({"levels"});
            manifest.chapters.push_back({read_heading(entry), read_level_list(entry, listed)});
            entry.reject_unknown_keys();
        }
        return manifest;
    };
    return read_toml<Manifest>(bytes, std::move(file), manifest_format, read);
}

std::string write_manifest(const Manifest& manifest, std::string_view original) {
    const std::string kept =
        parse_manifest(original, "").value ? edited_manifest(manifest, std::string(original)) : "";
    const std::string blank =
        fmt::format("format = {}\nname = \"\"\nauthor = \"\"\nlevels = []\n", manifest_format);
    return parse_manifest(kept, "").value ? kept : edited_manifest(manifest, blank);
}

bool is_manifest(const std::filesystem::path& file) {
    if (std::error_code ignored;
        file.filename() != manifest_name || !is_regular_file(file, ignored)) {
        return false;
    }
    Report ignored_faults("");
    const std::optional<toml::table> table =
        parse_toml(read_text_file(file).value.value_or(""), ignored_faults);
    return !table || TableReader(*table, ignored_faults).find("map") == nullptr;
}

} // namespace kladfall
