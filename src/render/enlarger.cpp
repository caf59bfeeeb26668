#include "render/enlarger.hpp"

#include "render/pixel_rows.hpp"

#include <cmath>

namespace kladfall {

bool Enlarger::fit(TextureHandle& texture, SDL_TextureAccess access, int width, int height) {
    SDL_Point had{};
    if (texture) {
        SDL_QueryTexture(texture.get(), nullptr, nullptr, &had.x, &had.y);
    }
    if (had.x != width || had.y != height) {
        // The format of a window, which every renderer copies without converting it.
        texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, access, width, height));
    }
    return texture != nullptr;
}

void Enlarger::show(const Raster& picture, float scale) {
    if (!fit(uploaded_, SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height)) {
        if (picture.width > 1) {
            show(picture.halved(), 2 * scale);
        }
        return;
    }
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(uploaded_.get(), nullptr, &pixels, &pitch) != 0) {
        return;
    }
    for (std::ptrdiff_t y = 0; y < picture.height; ++y) {
        swap_red_and_blue(
            {static_cast<Colour*>(pixels) + y * pitch / std::ptrdiff_t{sizeof(Colour)},
             static_cast<std::size_t>(picture.width)},
            &picture.pixels[y * picture.width]);
    }
    SDL_UnlockTexture(uploaded_.get());

    // At a broken scale, go past it by a whole one and smooth only the last small step down.
    const int whole = static_cast<int>(std::ceil(scale));
    const bool broken = static_cast<float>(whole) != scale;
    SDL_Texture* shown = uploaded_.get();
    if (broken && whole > 1 &&
        fit(enlarged_, SDL_TEXTUREACCESS_TARGET, picture.width * whole, picture.height * whole) &&
        SDL_SetRenderTarget(renderer_, enlarged_.get()) == 0) {
        SDL_SetTextureScaleMode(shown, SDL_ScaleModeNearest);
        SDL_RenderCopy(renderer_, shown, nullptr, nullptr);
        SDL_SetRenderTarget(renderer_, nullptr);
        shown = enlarged_.get();
    }
    SDL_SetTextureScaleMode(shown, broken ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    const SDL_FRect area{0, 0, static_cast<float>(picture.width) * scale,
                         static_cast<float>(picture.height) * scale};
    SDL_RenderCopyF(renderer_, shown, nullptr, &area);
}

} // namespace kladfall
