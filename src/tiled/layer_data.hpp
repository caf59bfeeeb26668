#pragma once

#include "tiled/document.hpp"
#include <cstdint>
#include <vector>

namespace kladfall {

/// The tile ids of a layer or of one of its chunks, in any of Tiled's encodings. Nothing, with a
/// report, unless there are just `count`. It never unpacks more than that.
[[nodiscard]] std::optional<std::vector<std::uint32_t>>
read_tile_ids(const TiledNode& layer, const TiledNode& holder, std::size_t count, Report& report);

} // namespace kladfall
