#pragma once

#include "render/chunk_grid.hpp"
#include "render/painter.hpp"

#include <functional>

namespace kladfall {

/// A layer of the arena that is painted in memory and shown as square textures. Each frame lists
/// what is in it; a chunk is painted again only if its part of that list has changed.
class ChunkLayer {
public:
    /// Paints item `index` onto a chunk whose top left lies at `corner`.
    using PaintItem = std::function<void(Raster& chunk, Vec2 corner, std::size_t index)>;

    void begin(Rect view);
    /// `signature` must change whenever the item's look does. Later items lie on top.
    void add(std::size_t index, Rect extent, std::uint64_t signature);
    void paint(const Painter& painter, const PaintItem& paint_item);
    void draw(const Painter& painter);

private:
    struct Chunk {
        std::vector<std::size_t> items;
        std::uint64_t signature = 0;
        std::optional<std::uint64_t> painted;
        TextureHandle texture;
    };

    ChunkGrid<Chunk> chunks_;
    Raster scratch_{chunk_side, chunk_side};
};

} // namespace kladfall
