#pragma once

#include "content/decal_styles.hpp"
#include "content/material.hpp"

#include <filesystem>

namespace kladfall {

/// Everything in assets/data.
struct Catalog {
    Patterns patterns;
    Materials materials;
    DecalStyles decals;
};

[[nodiscard]] Parsed<Catalog> load_catalog(const std::filesystem::path& assets);

} // namespace kladfall
