#include "content/catalog.hpp"

#include "base/files.hpp"

namespace kladfall {

Parsed<Catalog> load_catalog(const std::filesystem::path& assets) {
    Catalog catalog;
    std::vector<Diagnostic> diagnostics;
    bool whole = true;
    const auto load = [&](auto& part, const char* file, auto parse) {
        auto parsed = parse_file(assets / "data" / file, parse);
        diagnostics.insert(diagnostics.end(), parsed.diagnostics.begin(), parsed.diagnostics.end());
        whole = whole && parsed.value;
        part = std::move(parsed.value).value_or(part);
    };
    load(catalog.materials, "materials.toml", parse_materials);
    load(catalog.decals, "decals.toml", parse_decal_styles);
    return {whole ? std::optional(std::move(catalog)) : std::nullopt, diagnostics};
}

} // namespace kladfall
