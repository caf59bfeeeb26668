#pragma once

#include "base/hasher.hpp"
#include "render/painter.hpp"

#include <functional>

namespace kladfall {

/// A layer of the arena that is painted in memory and shown as square textures. Each frame lists
/// what is in it; a chunk is painted again only if its part of that list has changed.
class ChunkLayer {
public:
    static constexpr int side = 128;

    /// Paints item `index` onto a chunk whose top left lies at `corner`.
    using PaintItem = std::function<void(Raster& chunk, Vec2 corner, std::size_t index)>;

    void begin(Rect view);
    /// `signature` must change whenever the item's look does. Later items lie on top.
    void add(std::size_t index, Rect extent, std::uint64_t signature);
    void draw(const Painter& painter, const PaintItem& paint);

private:
    struct Chunk {
        std::vector<std::size_t> items;
        std::uint64_t signature = 0;
        std::optional<std::uint64_t> painted;
        TextureHandle texture;
    };

    [[nodiscard]] Chunk& chunk_at(int column, int row);

    Box grid_; ///< the chunks in view, counted in chunks
    std::vector<Chunk> chunks_;
    Raster scratch_{side, side};
};

} // namespace kladfall
