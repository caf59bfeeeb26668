#include "render/brush.hpp"
#include "base/scan.hpp"
#include "render/pixel_rows.hpp"
#include <algorithm>

namespace kladfall {

namespace {

/// Where a run starts in a row that is drawn `width` px wide.
struct RunPlace {
    int first = 0;
    int width = 0;
};

void draw_run(std::span<Colour> run, std::span<const Colour> from, RunPlace place,
              const Look& look) {
    RowBuffer buffer; // NOLINT(*-member-init): it is filled below
    const std::span<Colour> changed = buffer.first(run.size());
    const bool plain = place.width == std::ssize(from) && !look.mirrored;
    const Colour* row = plain ? &from[place.first] : changed.data();
    if (!plain) {
        const std::int64_t stride = (std::ssize(from) << 16) / place.width;
        const std::int64_t step = look.mirrored ? -stride : stride;
        std::int64_t at =
            stride / 2 + stride * (look.mirrored ? place.width - 1 - place.first : place.first);
        for (Colour& pixel : changed) {
            pixel = from[std::exchange(at, at + step) >> 16];
        }
    }
    if (look.flat || look.tint != Colour{}) {
        std::transform(row, row + run.size(), changed.begin(), [flat = look.flat](Colour pixel) {
            return flat ? Colour{.a = pixel.a} : pixel;
        });
        tint_row(changed, look.tint);
        row = changed.data();
    }
    if (look.opaque) {
        std::copy_n(row, run.size(), run.begin());
    } else {
        (look.glows ? add_light_to_row : blend_row)(run, row);
    }
}

const Raster* sheet_holding(const Sprite& sprite, Images& images) {
    const Box& box = sprite.source;
    return &images.sheet(sprite.image, box.x + box.width, box.y + box.height);
}

} // namespace

void Brush::draw_trimmed(const Sprite& sprite, Vec2 centre, Look look) const {
    const Box& whole = sprite.source;
    const Box part = images.visible_part(sprite.image, whole);
    const int left = look.mirrored ? whole.x + whole.width - part.x - part.width : part.x - whole.x;
    draw({sprite.image, part},
         rounded(centre - sprite.size() / 2) +
             Vec2{static_cast<float>(left), static_cast<float>(part.y - whole.y)},
         look);
}

void Brush::stretch(const Sprite& sprite, Rect area, Look look) const {
    if (area.overlaps(view())) {
        copy(images.raster(sprite.image), sprite.source, area, look);
    }
}

void Brush::copy(const Raster& picture, Box source, Rect area, Look look) const {
    const Vec2 place = rounded(area.min) - corner;
    const Box to{static_cast<int>(place.x), static_cast<int>(place.y),
                 static_cast<int>(std::lround(area.size().x)),
                 static_cast<int>(std::lround(area.size().y))};
    source.width = std::min(source.width, picture.width - source.x);
    source.height = std::min(source.height, picture.height - source.y);
    if (std::min({source.width, source.height, to.width, to.height}) <= 0 || look.tint.a == 0) {
        return;
    }
    const int right = std::min(to.x + to.width, target.width);
    for (int y = std::max(to.y, 0); y < std::min(to.y + to.height, target.height); ++y) {
        const int row = source.y + (2 * (y - to.y) + 1) * source.height / (2 * to.height);
        const std::span<const Colour> from(
            &picture.pixels[static_cast<std::size_t>(row) * picture.width + source.x],
            source.width);
        for (int x = std::max(to.x, 0); x < right; x += RowBuffer::length) {
            draw_run(std::span(&target.at(x, y), std::min(right - x, RowBuffer::length)), from,
                     {x - to.x, to.width}, look);
        }
    }
}

void Brush::tile(const Sprite& sprite, Rect area, Colour tint) const {
    paint_polygon(target, corner, area.corners(),
                  {.picture = sheet_holding(sprite, images),
                   .source = sprite.source,
                   .repeats = true,
                   .tint = tint});
}

void Brush::fill(Rect area, Colour colour) const {
    paint_polygon(target, corner, Rect::sized(rounded(area.min), rounded(area.size())).corners(),
                  {.tint = colour});
}

void Brush::erase(Rect area) const {
    Scan{corner, 1, target.width, target.height}.for_each_run(
        area.corners(), [&](int row, int first, int end) {
            std::fill_n(&target.at(0, row) + first, end - first, Colour{0, 0, 0, 0});
        });
}

} // namespace kladfall
