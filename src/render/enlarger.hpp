#pragma once

#include "render/raster.hpp"
#include "render/sdl.hpp"

namespace kladfall {

/// Shows a picture from the window's top left, so that its pixels stay sharp and even at any scale.
class Enlarger {
public:
    explicit Enlarger(SDL_Renderer& renderer);

    void show(const Raster& picture, float scale);

private:
    /// Makes a texture anew if its size differs. False if the renderer cannot make one so large.
    bool fit(TextureHandle& texture, SDL_TextureAccess access, int width, int height);

    /// Enlarged by `scale`, which is 1 or more. False if there is no texture for it.
    bool upload(const Raster& picture, float scale);

    SDL_Renderer* renderer_;
    bool in_software_ = false; ///< then we enlarge it ourselves, in half the time
    TextureHandle uploaded_;
    TextureHandle enlarged_;
};

} // namespace kladfall
