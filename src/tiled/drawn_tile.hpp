#pragma once

#include "tiled/shapes.hpp"
#include "tiled/tilesets.hpp"

namespace kladfall {

/// A tile's picture as Tiled draws it, in the arena's pixels. Any flips come to a mirroring from
/// left to right, and then some quarter turns.
struct DrawnTile {
    Vec2 centre;
    Vec2 size;             ///< before it is turned
    double degrees = 0;    ///< the rotation of its object
    int quarter_turns = 0; ///< clockwise, on top of that
    bool mirrored = false;

    /// The rectangle that it covers, turned as its object is.
    [[nodiscard]] TiledShape footprint() const;
    /// The same rectangle, with its top where the picture's is.
    [[nodiscard]] TiledShape oriented() const;
};

// `scale` is from the map's pixels to the arena's. Only the flip bits of `id` count.

/// On a tile layer, in the cell [0, 0].
[[nodiscard]] DrawnTile draw_on_layer(const TileType& tile, std::uint32_t id, float scale);
[[nodiscard]] DrawnTile draw_as_object(const TileType& tile, std::uint32_t id,
                                       const TiledShape& object, float scale);

} // namespace kladfall
