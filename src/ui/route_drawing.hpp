#pragma once

#include "render/viewport.hpp"
#include "ui/page.hpp"
#include <span>

namespace kladfall {

/// A dotted way through the arena, from cool to gold, with an arrow where each shot is fired.
inline void draw_route(const Page& page, const Viewport& view, std::span<const Vec2> path,
                       std::span<const std::pair<Vec2, Vec2>> shots) {
    const auto place = [&](Vec2 point) { return view.to_window(point) / page.scale; };
    for (std::size_t i = 0; i < path.size(); ++i) {
        // The second half lies a little higher, so that the way back does not hide the way out.
        const bool late = i * 2 >= path.size();
        const Rect dot = Rect::around(place(path[i] + Vec2{0, late ? -4.0F : 4}), {1.5F, 1.5F});
        page.fill(dot.grown(1), ink::night.faded(0.7F));
        page.fill(dot, late ? ink::gold : ink::cool);
    }
    for (const auto& [from, way] : shots) {
        page.text(way.x < 0 ? "«" : "»", place(from + way * 14), {24, ink::alarm, Align::centre});
    }
}

} // namespace kladfall
