#pragma once

#include "render/images.hpp"

namespace kladfall {

struct Sprite {
    std::string_view image;
    Box source;

    /// One cell of a sheet of squares.
    static constexpr Sprite cell(std::string_view image, int column, int row, int side = 32) {
        return {image, {column * side, row * side, side, side}};
    }

    [[nodiscard]] constexpr Vec2 size() const {
        return {static_cast<float>(source.width), static_cast<float>(source.height)};
    }
};

struct Look {
    Colour tint;
    bool mirrored = false;
    bool glows = false;  ///< adds its light to what is there
    bool opaque = false; ///< has no clear pixels, which makes it quicker to draw
    bool flat = false;   ///< only its shape, in the tint
};

/// Draws on whole pixels of the present render target, whose top left is at `view.min`.
struct Painter {
    SDL_Renderer& renderer;
    Images& images;
    Rect view;

    void draw(const Sprite& sprite, Vec2 corner, Look look = {}) const {
        stretch(sprite, Rect::sized(corner, sprite.size()), look);
    }

    void draw_centred(const Sprite& sprite, Vec2 centre, Look look = {}) const {
        draw(sprite, centre - sprite.size() / 2, look);
    }

    /// A bright rim, to draw before the sprite itself.
    void outline(const Sprite& sprite, Vec2 corner, Colour colour, bool mirrored = false) const {
        for (const Vec2 shift : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            draw(sprite, corner + shift, {.tint = colour, .mirrored = mirrored, .flat = true});
        }
    }

    void stretch(const Sprite& sprite, Rect area, Look look = {}) const;
    void copy(SDL_Texture& texture, const Box& source, Rect area, Look look = {}) const;
    void fill(Rect area, Colour colour) const;
};

} // namespace kladfall
