#include "game/scenario.hpp"

#include "content/level_reader.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {

Parsed<Scenario> Scenario::from_text(Source source, const Catalog& catalog) {
    Parsed<Scenario> result;
    if (std::optional<Level> level = result.take(parse_level(source.text, source.file, catalog))) {
        result.value = {std::move(source), std::move(*level), &catalog};
    }
    return result;
}

Parsed<Scenario> Scenario::from_file(const std::filesystem::path& path, const Catalog& catalog) {
    Parsed<Scenario> result;
    if (std::optional<LevelFile> file = result.take(load_level_file(path, catalog))) {
        result.value = {std::move(file->source), std::move(file->level), &catalog};
    }

    return result;
}

} // namespace kladfall
