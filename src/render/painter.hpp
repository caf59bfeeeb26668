#pragma once

#include "render/images.hpp"
#include "render/sprite.hpp"

namespace kladfall {

/// Draws on whole pixels of the window, through the renderer. The HUD and the menus use it.
struct Painter {
    SDL_Renderer& renderer;
    Images& images;
    Rect view;

    void stretch(const Sprite& sprite, Rect area, Colour tint = {}) const;
    void copy(SDL_Texture& texture, const Box& source, Rect area, Colour tint = {}) const;
    void fill(Rect area, Colour colour) const;
};

} // namespace kladfall
