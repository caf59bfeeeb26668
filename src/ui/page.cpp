#include "ui/page.hpp"

#include "base/text.hpp"

namespace kladfall {

int Page::columns(float width, float size) const {
    return static_cast<int>(width * scale) / std::max(type.letter_width(size * scale), 1);
}

float Page::width_of(const std::string& text, float size) const {
    return static_cast<float>(type.line(text, size * scale).width) / scale;
}

float Page::text(const std::string& text, Vec2 at, TextStyle style) const {
    const Typesetter::Line& line = type.line(text, style.size * scale);
    if (!line.texture) {
        return 0;
    }
    const Vec2 size{static_cast<float>(line.width), static_cast<float>(line.height)};
    const float shift = static_cast<float>(style.align) * size.x / 2;
    const Rect box = Rect::sized(rounded(at * scale - Vec2{shift, size.y / 2}), size);
    const Box whole{0, 0, line.width, line.height};
    const float drop = std::max(std::floor(size.y / 16), 1.0F);
    painter.copy(*line.texture, whole, box.moved({drop, drop}), {6, 3, 10, style.colour.a});
    painter.copy(*line.texture, whole, box, style.colour);

    return size.x / scale;
}

void Page::picture(const Sprite& sprite, Vec2 centre, Colour tint) const {
    const float zoom = std::max(std::floor(scale + 0.5F), 1.0F);
    painter.stretch(sprite, Rect::around(centre * scale, sprite.size() * zoom / 2), tint);
}

Rect Page::fit_picture(std::string_view image, Rect box) const {
    const Raster& art = painter.images.raster(image);
    const Sprite sprite{image, {0, 0, art.width, art.height}};
    const float zoom =
        std::min(box.size().x / sprite.size().x, box.size().y / sprite.size().y) * scale;
    // By whole pixels, unless that would waste over a fifth of the room.
    const Vec2 half =
        sprite.size() * (std::floor(zoom) >= 0.8F * zoom ? std::floor(zoom) : zoom) / 2;
    painter.stretch(sprite, Rect::around(box.centre() * scale, half));
    return Rect::around(box.centre(), half / scale);
}

void Page::fill(Rect box, Colour colour) const {
    painter.fill({rounded(box.min * scale), rounded(box.max * scale)}, colour);
}

void Page::line(Vec2 from, Vec2 to, Colour colour) const {
    SDL_SetRenderDrawBlendMode(&painter.renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&painter.renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawLineF(&painter.renderer, from.x * scale, from.y * scale, to.x * scale,
                        to.y * scale);
}

void Page::panel(Rect box, float opacity) const {
    fill(box, ink::night.faded(0.93F * opacity));
    for (const Vec2 corner : {box.min, box.max - Vec2{2, 2}}) {
        fill({{box.min.x, corner.y}, {box.max.x, corner.y + 2}}, ink::rim.faded(opacity));
        fill({{corner.x, box.min.y}, {corner.x + 2, box.max.y}}, ink::rim.faded(opacity));
    }
    for (const Vec2 corner : box.grown(-1).corners()) {
        fill(Rect::around(corner, {3, 3}), ink::gold.dimmed(0.85F).faded(opacity));
    }
}

void Page::scroll_bar(Rect track, int first, int shown, int count) const {
    const float share = track.size().y / static_cast<float>(count);
    fill(track, ink::rim.faded(0.3F));
    fill(Rect::sized(track.min + Vec2{0, share * static_cast<float>(first)},
                     {track.size().x, share * static_cast<float>(shown)}),
         ink::faint);
}

std::string shortened(std::string_view text, int columns) {
    std::string line(text.substr(0, text.find('\n')));
    if (character_count(line) <= columns) {
        return line;
    }
    const std::vector<std::string_view> letters = characters(line);
    return std::string(letters[0].begin(), letters[std::max(columns - 1, 0)].begin()) + "…";
}

} // namespace kladfall
