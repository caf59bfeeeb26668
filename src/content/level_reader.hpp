#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"

namespace kladfall {

/// Reads a level as docs/levels.md describes it, and reports all of its faults at once.
[[nodiscard]] Parsed<Level> parse_level(std::string_view bytes, std::string file,
                                        const Catalog& catalog);

[[nodiscard]] Parsed<Level> load_level(const std::filesystem::path& path, const Catalog& catalog);
/// As much of a level as can be read, whatever its faults, for the editor to show.
[[nodiscard]] Parsed<Level> salvage_level(std::string_view bytes, std::string file,
                                          const Catalog& catalog);

} // namespace kladfall
