#include "content/decal_writer.hpp"

#include "base/atomic_write.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/toml_editor.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {

namespace {

/// One `[[table]]` of the file.
struct Entry {
    std::string identity;
    std::vector<Field> fields;
};

std::string pair_literal(Range<float> range) {
    return fmt::format("[{}, {}]", range.low, range.high);
}

std::vector<Entry> material_entries(const DecalStyles& styles) {
    std::vector<Entry> entries;
    entries.reserve(styles.materials.entries.size());
    for (const DecalMaterial& m : styles.materials.entries) {
        entries.push_back({m.name,
                           {{"name", string_literal(m.name)},
                            {"texture", string_literal(m.texture)},
                            {"opacity", fmt::to_string(m.opacity)},
                            {"relief", string_literal(m.relief)},
                            {"gloss", string_literal(m.gloss)},
                            {"show_relief", fmt::to_string(m.show_relief)},
                            {"show_gloss", fmt::to_string(m.show_gloss)},
                            {"variants", fmt::to_string(m.variants)}}});
    }
    return entries;
}

std::vector<Entry> mapping_entries(const DecalStyles& styles) {
    std::vector<Entry> entries;
    entries.reserve(styles.mappings.size());
    for (const DecalMapping& m : styles.mappings) {
        const std::string_view surface = styles.surfaces[m.surface].name;
        const std::string_view type = name_of(m.type, decal_type_names);
        entries.push_back({fmt::format("{} {}", surface, type),
                           {{"surface", string_literal(surface)},
                            {"type", string_literal(type)},
                            {"material", string_literal(styles.materials[m.material].name)},
                            {"half_width", pair_literal(m.half_width)},
                            {"rotation", pair_literal(m.rotation)}}});
    }
    return entries;
}

struct Merge {
    TableReader& top;
    TomlEditor& editor;
    const DecalStyles& before;
    const DecalStyles& after;
    const DecalStyles& stored;

    void operator()(std::string_view name,
                    std::vector<Entry> (*entries_of)(const DecalStyles&)) const {
        const std::vector<TableReader> tables = top.tables(name);
        const std::vector<Entry> in_file = entries_of(stored);
        const std::vector<Entry> old_entries = entries_of(before);
        const std::vector<Entry> new_entries = entries_of(after);
        const auto find = [](const std::vector<Entry>& entries, const Entry& like) {
            return std::ranges::find(entries, like.identity, &Entry::identity);
        };
        for (const Entry& entry : new_entries) {
            const auto old = find(old_entries, entry);
            const auto place = find(in_file, entry);
            const bool untouched = old != old_entries.end() && old->fields == entry.fields;
            if (!untouched && place == in_file.end()) {
                editor.append(name, entry.fields);
            }
            for (std::size_t i = 0; place != in_file.end() && i < entry.fields.size(); ++i) {
                if (entry.fields[i] != (old != old_entries.end() ? old : place)->fields[i]) {
                    editor.set(tables[place - in_file.begin()].table(), entry.fields[i]);
                }
            }
        }
        for (const Entry& old : old_entries) {
            if (const auto place = find(in_file, old);
                place != in_file.end() && find(new_entries, old) == new_entries.end()) {
                editor.remove(tables[place - in_file.begin()].table());
            }
        }
    }
};

/// The text of the file as it is now, with the changes made in it.
Parsed<std::string> changed_text(const std::filesystem::path& assets, const DecalStyles& before,
                                 const DecalStyles& after) {
    const std::filesystem::path path = assets / "data/decals.toml";
    Parsed<std::string> bytes = read_file(path);
    if (!bytes.value) {
        return bytes;
    }
    const Parsed<DecalStyles> stored =
        parse_decal_styles(*bytes.value, path.string(), {assets}, {.surfaces = after.surfaces});
    if (!stored.value) {
        return {std::nullopt, stored.diagnostics};
    }
    const auto edit = [&](TableReader& top, std::string_view text) {
        TomlEditor editor{std::string(text)};
        const Merge merge{top, editor, before, after, *stored.value};
        merge("material", material_entries);
        merge("mapping", mapping_entries);
        return editor.result();
    };
    const std::string text =
        read_toml<std::string>(*bytes.value, path.string(), 1, edit).value.value_or("");
    if (text.empty() ||
        !parse_decal_styles(text, path.string(), {assets}, {.surfaces = after.surfaces}).value) {
        return {std::nullopt,
                {{path.string(),
                  {},
                  "the changes do not fit this file as it is now, so it was left alone; "
                  "write each entry as its own [[material]] or [[mapping]]"}}};
    }
    return {encode_like(text, *bytes.value)};
}

} // namespace

std::vector<Diagnostic> save_decal_styles(const std::filesystem::path& assets,
                                          const DecalStyles& before, const DecalStyles& after) {
    const Parsed<std::string> text = changed_text(assets, before, after);
    if (!text.value) {
        return text.diagnostics;
    }
    const std::optional<Diagnostic> fault =
        write_file_atomically(assets / "data/decals.toml", *text.value);
    return fault ? std::vector{*fault} : std::vector<Diagnostic>{};
}

std::optional<DecalStyles> as_if_saved(const std::filesystem::path& assets,
                                       const DecalStyles& before, const DecalStyles& after) {
    const std::optional<std::string> text = changed_text(assets, before, after).value;
    return text ? parse_decal_styles(*text, "", {assets}, {.surfaces = after.surfaces}).value
                : std::nullopt;
}

} // namespace kladfall
