#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level_reader.hpp"
#include "tiled/tiled.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// From a place in the generated text to the layer, object or map that it came from.
void trace_back(Diagnostic& fault, const Draft& generated, const Draft& original) {
    TextPosition place = original.top.position;
    for (std::size_t kind = 0; kind < generated.entries.size(); ++kind) {
        const std::vector<Draft::Entry>& entries = generated.entries.at(kind);
        for (std::size_t i = 0; i < std::min(entries.size(), original.entries.at(kind).size());
             ++i) {
            const int last = entries[i].position.line + static_cast<int>(entries[i].fields.size());
            if (fault.position.line >= entries[i].position.line && fault.position.line <= last) {
                place = original.entries.at(kind)[i].position;
            }
        }
    }
    if (fault.cell) {
        place = {original.position_of(*fault.cell).line};
        fault.message = fmt::format("at [{}, {}]: {}", fault.cell->x, fault.cell->y, fault.message);
    }
    fault.position = place;
}

} // namespace

LevelFormat format_of(const std::filesystem::path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (ending == ".tmx") {
        return LevelFormat::tmx;
    }
    return ending == ".tmj" || ending == ".json" ? LevelFormat::tmj : LevelFormat::toml;
}

Parsed<LevelFile> read_level_file(const Source& file, const Catalog& catalog,
                                  const TilesetLoader& load) {
    Parsed<LevelFile> result;
    if (format_of(file.file) == LevelFormat::toml) {
        if (std::optional<Level> level = result.take(parse_level(file.text, file.file, catalog))) {
            result.value = {file, std::move(*level)};
        }
        return result;
    }
    std::optional<Imported> imported = result.take(import_tiled(file, catalog, load));
    if (!imported) {
        return result;
    }
    Parsed<Level> parsed = parse_level(imported->text, file.file, catalog);
    const Draft generated = parsed.diagnostics.empty() ? Draft{} : draft_of(imported->text);
    for (Diagnostic& fault : parsed.diagnostics) {
        trace_back(fault, generated, imported->draft);
    }
    if (std::optional<Level> level = result.take(std::move(parsed))) {
        result.value = {
            {file.file, std::move(imported->text)}, std::move(*level), std::move(imported->draft)};
    }
    return result;
}

Parsed<LevelFile> load_level_file(const std::filesystem::path& path, const Catalog& catalog) {
    const auto beside = [&](const std::string& name) -> Parsed<std::string> {
        std::error_code ignored;
        const std::filesystem::path file = path.parent_path() / name;
        return is_regular_file(file, ignored) ? read_text_file(file) : Parsed<std::string>{};
    };
    Parsed<LevelFile> result;
    if (std::optional<std::string> text = result.take(read_text_file(path))) {
        result.value =
            result.take(read_level_file({path.string(), std::move(*text)}, catalog, beside));
    }
    return result;
}

} // namespace kladfall
