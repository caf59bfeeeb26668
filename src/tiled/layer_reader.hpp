#pragma once

#include "tiled/contents.hpp"
#include "tiled/document.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {

/// Of a map, a layer or a chunk, in cells.
[[nodiscard]] bool check_map_size(double width, double height, const TiledSubject& subject);

/// Reads all layers of an orthogonal map with square tiles, at any depth of groups.
[[nodiscard]] MapContents read_layers(const TiledNode& map, const Catalog& catalog,
                                      const TilesetLoader& load, Report& report);

} // namespace kladfall
