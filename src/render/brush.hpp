#pragma once

#include "render/images.hpp"
#include "render/sprite.hpp"

namespace kladfall {

struct Look {
    Colour tint;
    bool mirrored = false;
    bool glows = false;  ///< adds its light to what is there
    bool opaque = false; ///< replaces what is there, which is quicker than blending
    bool flat = false;   ///< only its shape, in the tint
};

/// Draws sprites on whole pixels of a raster whose top left lies at `corner` in the arena.
struct Brush {
    Raster& target;
    Vec2 corner;
    Images& images;

    [[nodiscard]] Rect view() const {
        return Rect::sized(corner,
                           {static_cast<float>(target.width), static_cast<float>(target.height)});
    }

    void draw(const Sprite& sprite, Vec2 at, Look look = {}) const {
        stretch(sprite, Rect::sized(at, sprite.size()), look);
    }
    void draw_centred(const Sprite& sprite, Vec2 centre, Look look = {}) const {
        draw(sprite, centre - sprite.size() / 2, look);
    }

    /// As `draw_centred`, but quicker for a sprite that is mostly clear.
    void draw_trimmed(const Sprite& sprite, Vec2 centre, Look look) const;

    /// A bright rim, to draw before the sprite itself.
    void outline(const Sprite& sprite, Vec2 at, Colour colour, bool mirrored = false) const {
        for (const Vec2 shift : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            draw(sprite, at + shift, {.tint = colour, .mirrored = mirrored, .flat = true});
        }
    }

    void stretch(const Sprite& sprite, Rect area, Look look = {}) const;
    /// What of `source` lies outside the picture is left out.
    void copy(const Raster& picture, Box source, Rect area, Look look = {}) const;

    /// Covers `area` with a sprite that repeats from the origin. Its sides are powers of two.
    void tile(const Sprite& sprite, Rect area, Colour tint = {}) const;
    void fill(Rect area, Colour colour) const;
    void erase(Rect area) const;
};

} // namespace kladfall
