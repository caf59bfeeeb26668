#pragma once

#include "render/raster.hpp"
#include "render/sdl.hpp"

namespace kladfall {

/// Shows a picture from the window's top left, so that its pixels stay sharp and even at any scale.
class Enlarger {
public:
    explicit Enlarger(SDL_Renderer& renderer) : renderer_(&renderer) {}

    void show(const Raster& picture, float scale);

private:
    /// Makes a texture anew if its size differs. False if the renderer cannot make one so large.
    bool fit(TextureHandle& texture, SDL_TextureAccess access, int width, int height);

    SDL_Renderer* renderer_;
    TextureHandle uploaded_;
    TextureHandle enlarged_;
};

} // namespace kladfall
