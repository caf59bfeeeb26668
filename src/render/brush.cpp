#include "render/brush.hpp"
#include "base/scan.hpp"
#include <algorithm>

namespace kladfall {

namespace {

const Raster* sheet_holding(const Sprite& sprite, Images& images) {
    const Box& box = sprite.source;
    return &images.sheet(sprite.image, box.x + box.width, box.y + box.height);
}

} // namespace

void Brush::draw(const Sprite& sprite, Vec2 at) const {
    paint_polygon(
        target, corner, Rect::sized(at, sprite.size()).corners(),
        {.picture = sheet_holding(sprite, images), .source = sprite.source, .pose = {at}});
}

void Brush::tile(const Sprite& sprite, Rect area, Colour tint) const {
    paint_polygon(target, corner, area.corners(),
                  {.picture = sheet_holding(sprite, images),
                   .source = sprite.source,
                   .repeats = true,
                   .tint = tint});
}

void Brush::fill(Rect area, Colour colour) const {
    paint_polygon(target, corner, area.corners(), {.tint = colour});
}

void Brush::glow(const Sprite& sprite, Rect area, Colour tint) const {
    paint_polygon(target, corner, area.corners(),
                  {.picture = sheet_holding(sprite, images),
                   .source = sprite.source,
                   .pose = {area.min},
                   .density = sprite.size().x / area.size().x,
                   .tint = tint,
                   .glows = true});
}

void Brush::erase(Rect area) const {
    Scan{corner, 1, target.width, target.height}.for_each_run(
        area.corners(), [&](int row, int first, int end) {
            std::fill_n(&target.at(0, row) + first, end - first, Colour{0, 0, 0, 0});
        });
}

} // namespace kladfall
