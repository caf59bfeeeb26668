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

void Painter::stretch(const Sprite& sprite, Rect area, Colour tint) const {
    copy(images.texture(sprite.image), sprite.source, area, tint);
}

void Painter::copy(SDL_Texture& texture, const Box& source, Rect area, Colour tint) const {
    const SDL_Rect from{source.x, source.y, source.width, source.height};
    const SDL_Rect to = on_target(area, view);
    SDL_SetTextureColorMod(&texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(&texture, tint.a);
    SDL_RenderCopy(&renderer, &texture, &from, &to);
}

void Painter::fill(Rect area, Colour colour) const {
    const SDL_Rect to = on_target(area, view);
    SDL_SetRenderDrawBlendMode(&renderer,
                               colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(&renderer, &to);
}

} // namespace kladfall
