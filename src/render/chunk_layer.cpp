#include "render/chunk_layer.hpp"

namespace kladfall {
namespace {

int chunk_of(float px) {
    return static_cast<int>(std::floor(px / ChunkLayer::side));
}

} // namespace

ChunkLayer::Chunk& ChunkLayer::chunk_at(int column, int row) {
    return chunks_[static_cast<std::size_t>(row - grid_.y) * grid_.width + (column - grid_.x)];
}

void ChunkLayer::begin(Rect view) {
    const Box grid{chunk_of(view.min.x), chunk_of(view.min.y), chunk_of(view.size().x) + 2,
                   chunk_of(view.size().y) + 2};
    std::vector<Chunk> chunks(static_cast<std::size_t>(grid.width) * grid.height);
    auto chunk = chunks.begin();
    for (int row = grid.y; row < grid.y + grid.height; ++row) {
        for (int column = grid.x; column < grid.x + grid.width; ++column, ++chunk) {
            if (column >= grid_.x && column < grid_.x + grid_.width && row >= grid_.y &&
                row < grid_.y + grid_.height) {
                *chunk = std::move(chunk_at(column, row));
                chunk->items.clear();
                chunk->signature = 0;
            }
        }
    }
    grid_ = grid;
    chunks_ = std::move(chunks);
}

void ChunkLayer::add(std::size_t index, Rect extent, std::uint64_t signature) {
    const int last_row = std::min(chunk_of(extent.max.y), grid_.y + grid_.height - 1);
    const int last_column = std::min(chunk_of(extent.max.x), grid_.x + grid_.width - 1);
    for (int row = std::max(chunk_of(extent.min.y), grid_.y); row <= last_row; ++row) {
        for (int column = std::max(chunk_of(extent.min.x), grid_.x); column <= last_column;
             ++column) {
            Chunk& chunk = chunk_at(column, row);
            chunk.items.push_back(index);
            chunk.signature = mixed(chunk.signature + 1, signature);
        }
    }
}

void ChunkLayer::draw(const Painter& painter, const PaintItem& paint) {
    for (int row = grid_.y; row < grid_.y + grid_.height; ++row) {
        for (int column = grid_.x; column < grid_.x + grid_.width; ++column) {
            Chunk& chunk = chunk_at(column, row);
            const Vec2 corner{static_cast<float>(column * side), static_cast<float>(row * side)};
            const Rect area = Rect::sized(corner, {side, side});
            if (chunk.items.empty() || !area.overlaps(painter.view)) {
                continue;
            }
            if (!chunk.texture) {
                chunk.texture = make_texture(painter.renderer, side, side);
            }
            if (chunk.painted != chunk.signature) {
                std::ranges::fill(scratch_.pixels, Colour{0, 0, 0, 0});
                for (const std::size_t index : chunk.items) {
                    paint(scratch_, corner, index);
                }
                upload(*chunk.texture, scratch_);
                chunk.painted = chunk.signature;
            }
            painter.copy(*chunk.texture, {0, 0, side, side}, area);
        }
    }
}

} // namespace kladfall
