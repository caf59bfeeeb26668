#include "render/painter.hpp"

namespace kladfall {
namespace {

SDL_Rect on_target(Rect area, Rect view) {
    const Vec2 corner = rounded(area.min) - view.min;
    const Vec2 size = rounded(area.size());
    return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x),
            static_cast<int>(size.y)};
}

} // namespace

void Painter::stretch(const Sprite& sprite, Rect area, Look look) const {
    if (area.overlaps(view)) {
        copy(images.texture(sprite.image), sprite.source, area, look);
    }
}

void Painter::tile(const Sprite& sprite, Rect area, Look look) const {
    const Rect shown{view.nearest_to(area.min), view.nearest_to(area.max)};
    const Vec2 period = sprite.size();
    for (Vec2 at = shown.min; at.y < shown.max.y && at.x < shown.max.x;) {
        const Vec2 phase{at.x - std::floor(at.x / period.x) * period.x,
                         at.y - std::floor(at.y / period.y) * period.y};
        const Vec2 end = shown.nearest_to(at + period - phase);
        const Box part{sprite.source.x + static_cast<int>(phase.x),
                       sprite.source.y + static_cast<int>(phase.y), static_cast<int>(end.x - at.x),
                       static_cast<int>(end.y - at.y)};
        draw({sprite.image, part}, at, look);
        at = end.x < shown.max.x ? Vec2{end.x, at.y} : Vec2{shown.min.x, end.y};
    }
}

void Painter::copy(SDL_Texture& texture, const Box& source, Rect area, Look look) const {
    const SDL_Rect from{source.x, source.y, source.width, source.height};
    const SDL_Rect to = on_target(area, view);
    SDL_SetTextureColorMod(&texture, look.tint.r, look.tint.g, look.tint.b);
    SDL_SetTextureAlphaMod(&texture, look.tint.a);
    SDL_SetTextureBlendMode(&texture, look.glows ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderCopyEx(&renderer, &texture, &from, &to, 0, nullptr,
                     look.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Painter::fill(Rect area, Colour colour) const {
    const SDL_Rect to = on_target(area, view);
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(&renderer, &to);
}

} // namespace kladfall
