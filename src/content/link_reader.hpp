#pragma once

#include "content/level.hpp"
#include "content/toml_reader.hpp"

namespace kladfall {

/// Reads a level's `[[link]]`s. The plates and shutters that none names are linked to each other.
[[nodiscard]] std::vector<Link> read_links(TableReader& top, const Grid<Tile>& tiles);

} // namespace kladfall
