#pragma once

#include "base/diagnostic.hpp"
#include "content/archetype.hpp"
#include "content/decal_styles.hpp"
#include "content/material.hpp"
#include "content/pattern.hpp"
#include <filesystem>

namespace kladfall {

/// The text of a file, and the name to report its faults under.
struct Source {
    std::string file;
    std::string text;
};

/// Everything in assets/data.
struct Catalog {
    Patterns patterns;
    Materials materials;
    Cast cast;
    DecalStyles decals;
    // The two files that affect play. A replay embeds them.
    std::string materials_text;
    std::string actors_text;
    std::filesystem::path assets; ///< the folder that it was loaded from
};

[[nodiscard]] Parsed<Catalog> load_catalog(const std::filesystem::path& assets);

/// A catalog with the patterns and decals of `base`, and these materials and actors.
[[nodiscard]] Parsed<Catalog> with_rules(Catalog base, const Source& materials,
                                         const Source& actors, const std::filesystem::path& assets);

} // namespace kladfall
