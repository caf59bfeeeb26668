#pragma once

#include "render/viewport.hpp"

namespace kladfall {

/// Where the editor's panels lie in a window, in points.
struct PanelLayout {
    /// `scale` is that of the HUD.
    PanelLayout(Vec2 window, float scale);

    Rect top_bar;
    Rect toolbox;
    Rect inspector;
    Rect problems;
    Rect canvas; ///< what they leave for the level
};

/// The part of the level that the editor shows. `canvas` and pointers are in the window's pixels.
struct EditorView {
    [[nodiscard]] Viewport viewport(Vec2 window) const;
    void fit(Rect map, Rect canvas);
    void centre_on(Vec2 place, Rect canvas) { corner = place - canvas.centre() / zoom; }
    /// The place under the pointer stays there.
    void zoom_by(int notches, Vec2 pointer);
    /// Some of the map always stays on the canvas.
    void keep_near(Rect map, Rect canvas);

    Vec2 corner; ///< the arena's point at the window's top left
    float zoom = 1;
    bool fitted = false;
};

} // namespace kladfall
