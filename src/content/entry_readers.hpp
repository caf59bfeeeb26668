#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"
#include "content/toml_reader.hpp"

namespace kladfall {

/// Reads one `[[block]]` of a level, and checks it against the level's tiles.
[[nodiscard]] std::optional<BlockSpec> read_block(TableReader& entry, const Catalog& catalog,
                                                  const Grid<Tile>& tiles);

/// Reads a level's `[[link]]`s. The plates and shutters that none names are linked to each other.
[[nodiscard]] std::vector<Link> read_links(TableReader& top, const Grid<Tile>& tiles);

} // namespace kladfall
