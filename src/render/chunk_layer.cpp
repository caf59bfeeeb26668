#include "render/chunk_layer.hpp"

#include "base/hasher.hpp"

#include <algorithm>

namespace kladfall {

void ChunkLayer::begin(Rect view) {
    chunks_.look_at(view);
    chunks_.for_each(view, [](Chunk& chunk, Rect /*area*/) {
        chunk.items.clear();
        chunk.signature = 0;
    });
}

void ChunkLayer::add(std::size_t index, Rect extent, std::uint64_t signature) {
    chunks_.for_each(extent, [&](Chunk& chunk, Rect /*area*/) {
        chunk.items.push_back(index);
        chunk.signature = mixed(chunk.signature, signature);
    });
}

void ChunkLayer::paint(const Painter& painter, const PaintItem& paint_item) {
    chunks_.for_each(painter.view, [&](Chunk& chunk, Rect area) {
        if (chunk.items.empty()) {
            return;
        }
        if (!chunk.texture) {
            chunk.texture = make_texture(painter.renderer, chunk_side, chunk_side);
        }
        if (chunk.painted != chunk.signature) {
            std::ranges::fill(scratch_.pixels, Colour{0, 0, 0, 0});
            for (const std::size_t index : chunk.items) {
                paint_item(scratch_, area.min, index);
            }
            upload(*chunk.texture, scratch_);
            chunk.painted = chunk.signature;
        }
    });
}

void ChunkLayer::draw(const Painter& painter) {
    chunks_.for_each(painter.view, [&](Chunk& chunk, Rect area) {
        if (!chunk.items.empty()) {
            painter.copy(*chunk.texture, {0, 0, chunk_side, chunk_side}, area);
        }
    });
}

} // namespace kladfall
