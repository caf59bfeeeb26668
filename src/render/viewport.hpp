#pragma once

#include "base/rect.hpp"

namespace kladfall {

/// The size of window that the art and the text are made for.
inline constexpr Vec2 design_size{1280, 720};
inline constexpr float hud_height = 32; ///< at the design size

inline constexpr float sidebar_width_in_play =
    256; ///< likewise; it holds the hints and the pause menu

/// How much larger than designed the HUD and the menus are in a window of this many pixels.
[[nodiscard]] float ui_scale(Vec2 output);

/// Which part of the arena a window shows, and how large.
struct Viewport {
    float scale = 1; ///< window pixels to an arena pixel
    Rect view;       ///< in the arena, on whole pixels
    Vec2 focus;      ///< the camera's, which need not be in the middle

    /// Shows the usual arena whole and a small one larger. A larger one scrolls around `focus`.
    static Viewport fit(Vec2 output, Rect arena, Vec2 focus);
    /// Shows the arena whole to the right of the sidebar, at no less than half its usual size. One
    /// that is too large even so lies around `focus`, which is kept where moving it moves the view.
    static Viewport fit_beside_the_sidebar(Vec2 output, Rect arena, Vec2 focus);
    /// A `share` of the way from one to the other.
    static Viewport between(Vec2 output, const Viewport& from, const Viewport& to, float share);

    [[nodiscard]] Vec2 to_arena(Vec2 window_px) const { return view.min + window_px / scale; }
    [[nodiscard]] Vec2 to_window(Vec2 arena_px) const { return (arena_px - view.min) * scale; }
};

} // namespace kladfall
