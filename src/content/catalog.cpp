#include "content/catalog.hpp"

#include "base/files.hpp"
#include "content/cast_reader.hpp"

namespace kladfall {

Parsed<Catalog> with_rules(Catalog base, const Source& materials, const Source& actors,
                           const std::filesystem::path& assets) {
    Parsed<Catalog> result;
    auto stuff =
        result.take(parse_materials(materials.text, materials.file, assets, base.patterns));
    auto cast =
        stuff ? result.take(parse_cast(actors.text, actors.file, assets, *stuff)) : std::nullopt;
    if (stuff && cast) {
        base.materials = std::move(*stuff);
        base.cast = std::move(*cast);
        base.materials_text = materials.text;
        base.actors_text = actors.text;
        base.assets = assets;
        result.value = std::move(base);
    }
    return result;
}

Parsed<Catalog> load_catalog(const std::filesystem::path& assets) {
    Parsed<Catalog> result;
    const auto load = [&](const char* file, auto parse) {
        return result.take(
            parse_file(assets / "data" / file, [&](std::string_view bytes, std::string name) {
                return parse(bytes, std::move(name), assets);
            }));
    };
    const auto source = [&](const char* file) -> std::optional<Source> {
        const std::filesystem::path path = assets / "data" / file;
        const std::optional<std::string> text = result.take(read_text_file(path));
        return text ? std::optional(Source{path.string(), *text}) : std::nullopt;
    };
    const std::optional<Patterns> patterns = load("patterns.toml", parse_patterns);
    const std::optional<Source> materials = source("materials.toml");
    const std::optional<Source> actors = source("actors.toml");
    std::optional<Catalog> catalog;
    if (materials && actors) {
        catalog =
            result.take(with_rules({patterns.value_or(Patterns{})}, *materials, *actors, assets));
    }
    if (!patterns) { // then every pattern is unknown, which is no fault of the other files
        std::erase_if(result.diagnostics,
                      [](const Diagnostic& d) { return d.severity == Severity::warning; });
    }
    std::optional<DecalStyles> decals = load("decals.toml", parse_decal_styles);
    if (patterns && catalog && decals) {
        catalog->decals = std::move(*decals);
        result.value = std::move(catalog);
    }
    return result;
}

} // namespace kladfall
