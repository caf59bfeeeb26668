#include "content/catalog.hpp"

#include "base/files.hpp"

namespace kladfall {

Parsed<Catalog> load_catalog(const std::filesystem::path& assets) {
    Catalog catalog;
    std::vector<Diagnostic> diagnostics;
    bool whole = true;
    const auto load = [&](auto& part, const char* file, auto parse, const auto&... more) {
        auto parsed =
            parse_file(assets / "data" / file, [&](std::string_view bytes, std::string name) {
                return parse(bytes, std::move(name), assets, more...);
            });
        diagnostics.insert(diagnostics.end(), parsed.diagnostics.begin(), parsed.diagnostics.end());
        whole = whole && parsed.value;
        part = std::move(parsed.value).value_or(part);
    };
    load(catalog.patterns, "patterns.toml", parse_patterns);
    const bool has_patterns = whole;
    load(catalog.materials, "materials.toml", parse_materials, catalog.patterns);
    if (!has_patterns) { // then every pattern is unknown, which is no fault of this file
        std::erase_if(diagnostics,
                      [](const Diagnostic& d) { return d.severity == Severity::warning; });
    }
    load(catalog.decals, "decals.toml", parse_decal_styles);
    return {whole ? std::optional(std::move(catalog)) : std::nullopt, diagnostics};
}

} // namespace kladfall
