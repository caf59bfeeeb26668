#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level_reader.hpp"
#include "tiled/tiled.hpp"
#include "tiled/trace_back.hpp"

namespace kladfall {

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
    if (!parsed.value) {
        // The fault may lie in the text that the map carries, which nobody sees in Tiled.
        imported->text = write_draft(imported->draft);
        parsed = parse_level(imported->text, file.file, catalog);
    }
    parsed.diagnostics = trace_back(std::move(parsed.diagnostics), *imported);
    if (std::optional<Level> level = result.take(std::move(parsed))) {
        result.value = {
            {file.file, std::move(imported->text)}, std::move(*level), std::move(imported->draft)};
    }
    return result;
}

Parsed<LevelFile> load_level_file(const std::filesystem::path& path, const Catalog& catalog,
                                  const Pack* pack) {
    const auto allowed = [&](const std::filesystem::path& file) {
        return pack == nullptr || lies_inside(file, pack->folder);
    };
    if (!allowed(path)) {
        return {std::nullopt,
                {{path.string(), {}, "it is a link out of its pack; put the file itself there"}}};
    }
    const auto beside = [&](const std::string& name) -> Parsed<std::string> {
        std::error_code ignored;
        const std::filesystem::path file = path.parent_path() / name;
        return is_regular_file(file, ignored) && allowed(file) ? read_text_file(file)
                                                               : Parsed<std::string>{};
    };
    Parsed<LevelFile> result;
    if (std::optional<std::string> text = result.take(read_text_file(path))) {
        result.value =
            result.take(read_level_file({path.string(), std::move(*text)}, catalog, beside));
    }
    return result;
}

} // namespace kladfall
