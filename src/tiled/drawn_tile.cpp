#include "tiled/drawn_tile.hpp"

#include <utility>

namespace kladfall {
namespace {

Vec2 times(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

TiledShape rectangle_about(Vec2 centre, Vec2 size, double degrees) {
    const float angle = radians(static_cast<float>(degrees));
    return {{centre - rotated(size / 2, angle), angle}, size, {}, degrees};
}

DrawnTile draw_into(Rect box, const TileType& tile, std::uint32_t id) {
    Vec2 stretch{box.size().x / tile.size.x, box.size().y / tile.size.y};
    if (tile.style.keeps_aspect) {
        stretch.x = stretch.y = std::min(stretch.x, stretch.y);
    }
    DrawnTile drawn{.centre = box.centre() + times(tile.style.offset, stretch),
                    .size = times(tile.size, stretch)};
    bool across = (id & flipped_horizontally) != 0;
    bool down = (id & flipped_vertically) != 0;
    if ((id & flipped_diagonally) != 0) {
        // Width and height change places, and the bottom-left corner stays where it is.
        const float shift = (box.size().y - box.size().x) / 2;
        drawn.centre += {shift, shift};
        drawn.quarter_turns = 1;
        across = std::exchange(down, !across);
    }
    drawn.quarter_turns += down ? 2 : 0;
    drawn.mirrored = across != down;
    return drawn;
}

} // namespace

TiledShape DrawnTile::footprint() const {
    return rectangle_about(centre, quarter_turns % 2 == 0 ? size : Vec2{size.y, size.x}, degrees);
}

TiledShape DrawnTile::oriented() const {
    return rectangle_about(centre, size, degrees + 90 * quarter_turns);
}

DrawnTile draw_on_layer(const TileType& tile, std::uint32_t id, float scale) {
    const Vec2 size = tile.style.drawn_to_grid ? Vec2{tile_size, tile_size} : tile.size * scale;
    return draw_into(Rect::sized({0, tile_size - size.y}, size), tile, id);
}

DrawnTile draw_as_object(const TileType& tile, std::uint32_t id, const TiledShape& object,
                         float scale) {
    const Vec2 size{object.size.x != 0 ? object.size.x : tile.size.x * scale,
                    object.size.y != 0 ? object.size.y : tile.size.y * scale};
    DrawnTile drawn = draw_into(Rect::sized(-times(size, tile.style.anchor), size), tile, id);
    drawn.centre = object.pose.to_world(drawn.centre);
    drawn.degrees = object.degrees;
    return drawn;
}

} // namespace kladfall
