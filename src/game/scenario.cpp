#include "game/scenario.hpp"

#include "content/level_reader.hpp"
#include "content/play_id.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {
namespace {

Scenario scenario_of(Source source, Level level, const Catalog& catalog, SharedPack pack) {
    if (const std::string chapter = pack ? pack->chapter_of(source.file) : ""; !chapter.empty()) {
        level.chapter = chapter;
    }
    std::string play = play_id(level, catalog);
    return {std::move(source), std::move(level), &catalog, std::move(pack), std::move(play)};
}

} // namespace

Parsed<Scenario> Scenario::from_text(Source source, const Catalog& installed, SharedPack pack) {
    Parsed<Scenario> result;
    const Catalog& catalog = catalog_of(pack, installed);
    if (std::optional<Level> level = result.take(parse_level(source.text, source.file, catalog))) {
        result.value = scenario_of(std::move(source), std::move(*level), catalog, std::move(pack));
    }
    return result;
}

Parsed<Scenario> Scenario::from_file(const std::filesystem::path& path, const Catalog& installed) {
    if (is_manifest(path)) {
        return {std::nullopt,
                {{path.string(), {}, "this lists a pack's levels; name one of them"}}};
    }
    Parsed<Scenario> result;
    if (std::optional<SharedPack> pack = result.take(pack_of(path, installed))) {
        result.value = result.take(from_file(path, installed, std::move(*pack)));
    }
    return result;
}

Parsed<Scenario> Scenario::from_file(const std::filesystem::path& path, const Catalog& installed,
                                     SharedPack pack) {
    Parsed<Scenario> result;
    const Catalog& catalog = catalog_of(pack, installed);
    if (std::optional<LevelFile> file = result.take(load_level_file(path, catalog, pack.get()))) {
        result.value =
            scenario_of(std::move(file->source), std::move(file->level), catalog, std::move(pack));
    }
    return result;
}

} // namespace kladfall
