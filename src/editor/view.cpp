#include "editor/view.hpp"

#include "base/units.hpp"
#include <cmath>

namespace kladfall {
namespace {

constexpr float least_zoom = 0.375F;

} // namespace

PanelLayout::PanelLayout(Vec2 window, float scale) {
    const auto sized = [&](float designed) {
        return std::floor(designed * std::max(scale, 0.75F));
    };
    const float top = sized(36);
    const float left = sized(176);
    const float right = window.x - sized(264);
    const float bottom = window.y - sized(92);
    top_bar = {{}, {window.x, top}};
    toolbox = {{0, top}, {left, window.y}};
    inspector = {{right, top}, window};
    problems = {{left, bottom}, {right, window.y}};
    canvas = {{left, top}, {right, bottom}};
}

Viewport EditorView::viewport(Vec2 window) const {
    const Vec2 size = window / zoom;
    return {zoom, Rect::sized(rounded(corner), {std::ceil(size.x), std::ceil(size.y)})};
}

void EditorView::fit(Rect map, Rect canvas) {
    const Vec2 size = map.grown(tile_size * 5 / 8).size(); // with the bars that resize it
    const float room = std::min(canvas.size().x / size.x, canvas.size().y / size.y);
    zoom = std::clamp(std::floor(8 * room) / 8, least_zoom, 2.0F);
    centre_on(map.centre(), canvas);
    fitted = true;
}

void EditorView::zoom_by(int notches, Vec2 pointer) {
    const Vec2 place = corner + pointer / zoom;
    zoom = std::clamp(zoom + (zoom < 2 ? 0.25F : 0.5F) * static_cast<float>(notches), least_zoom,
                      4.0F);
    corner = place - pointer / zoom;
}

void EditorView::keep_near(Rect map, Rect canvas) {
    const Rect leeway =
        map.grown(0.4F * std::max(std::min(canvas.size().x, canvas.size().y), 0.0F) / zoom);
    corner = leeway.moved(-canvas.centre() / zoom).nearest_to(corner);
}

} // namespace kladfall
