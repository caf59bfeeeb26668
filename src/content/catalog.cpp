#include "content/catalog.hpp"

#include "base/files.hpp"
#include "content/cast_reader.hpp"

namespace kladfall {

Parsed<Catalog> with_rules(Catalog base, const Source& materials, const Source& actors,
                           const std::filesystem::path& assets) {
    Parsed<Catalog> result;
    auto stuff =
        result.take(parse_materials(materials.text, materials.file, {assets}, base.patterns));
    auto cast =
        stuff ? result.take(parse_cast(actors.text, actors.file, {assets}, *stuff)) : std::nullopt;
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

Parsed<Catalog> with_pack(Catalog base, const PackData& data, const std::filesystem::path& folder) {
    Parsed<Catalog> result;
    base.pack_data = data;
    base.pack_folder = folder;
    const auto add = [&](DataFile which, auto& entries, auto parse, const auto&... earlier) {
        const auto source = data.find(which);
        if (source == data.end()) {
            return true;
        }
        auto read = result.take(parse(source->second.text, source->second.file,
                                      base.asset_folders(), earlier..., entries));
        entries = read.value_or(entries);
        return read.has_value();
    };
    // After a fault the later files would only complain of names that it has kept from them.
    if (!add(DataFile::patterns, base.patterns, parse_patterns) ||
        !add(DataFile::materials, base.materials, parse_materials, base.patterns)) {
        return result;
    }
    base.decals.surfaces = base.materials.surfaces;
    const bool decals = add(DataFile::decals, base.decals, parse_decal_styles);
    if (add(DataFile::actors, base.cast, parse_cast, base.materials) &&
        add(DataFile::themes, base.themes, parse_themes, base.cast) && decals) {
        result.value = std::move(base);
    }
    return result;
}

Parsed<Catalog> load_catalog(const std::filesystem::path& assets) {
    Parsed<Catalog> result;
    const auto load = [&](const char* file, auto parse, const auto& base) {
        return result.take(
            parse_file(assets / "data" / file, [&](std::string_view bytes, std::string name) {
                return parse(bytes, std::move(name), {assets}, base);
            }));
    };
    const auto source = [&](const char* file) -> std::optional<Source> {
        const std::filesystem::path path = assets / "data" / file;
        const std::optional<std::string> text = result.take(read_text_file(path));
        return text ? std::optional(Source{path.string(), *text}) : std::nullopt;
    };
    const std::optional<Patterns> patterns = load("patterns.toml", parse_patterns, Patterns{});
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
    std::optional<DecalStyles> decals =
        load("decals.toml", parse_decal_styles,
             DecalStyles{.surfaces = catalog ? catalog->materials.surfaces : built_in_surfaces()});
    if (patterns && catalog && decals) {
        catalog->decals = std::move(*decals);
        result.value = std::move(catalog);
    }
    return result;
}

} // namespace kladfall
