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
        copy(look.flat ? images.silhouette(sprite.image) : images.texture(sprite.image),
             sprite.source, area, look);
    }
}

void Painter::copy(SDL_Texture& texture, const Box& source, Rect area, Look look) const {
    const SDL_Rect from{source.x, source.y, source.width, source.height};
    const SDL_Rect to = on_target(area, view);
    SDL_SetTextureColorMod(&texture, look.tint.r, look.tint.g, look.tint.b);
    SDL_SetTextureAlphaMod(&texture, look.tint.a);
    const SDL_BlendMode covering = look.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_SetTextureBlendMode(&texture, look.glows ? SDL_BLENDMODE_ADD : covering);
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
