#pragma once

#include "render/painter.hpp"

namespace kladfall {

/// Draws sprites onto a raster whose top left lies at `corner` in the arena.
struct Brush {
    Raster& target;
    Vec2 corner;
    Images& images;

    [[nodiscard]] Rect view() const {
        return Rect::sized(corner,
                           {static_cast<float>(target.width), static_cast<float>(target.height)});
    }

    void draw(const Sprite& sprite, Vec2 at) const;
    /// Covers `area` with a sprite that repeats from the origin. Its sides are powers of two.
    void tile(const Sprite& sprite, Rect area, Colour tint = {}) const;
    /// Adds the light of a sprite, stretched to a square.
    void glow(const Sprite& sprite, Rect area, Colour tint) const;
    void fill(Rect area, Colour colour) const;
    void erase(Rect area) const;
};

} // namespace kladfall
