#include "render/viewport.hpp"

#include "base/units.hpp"

namespace kladfall {
namespace {

constexpr float usual_arena_width = 32 * tile_size;

float window_ratio(Vec2 output) {
    return std::min(output.x / usual_arena_width, output.y / design_size.y);
}

/// The near edge of a view of `size` along one axis of an arena that spans `low` to `high`.
float view_start(float low, float high, float size, float focus) {
    if (high - low <= size + 0.5F) {
        return std::round((low + high - size) / 2);
    }
    return std::round(std::clamp(focus - size / 2, low, high - size));
}

} // namespace

float ui_scale(Vec2 output) {
    return std::max(std::floor(window_ratio(output) * 4) / 4, 0.75F);
}

Viewport Viewport::fit(Vec2 output, Rect arena, Vec2 focus) {
    // The HUD may cover half of the top row, which lets 22 rows fit 720 px.
    const float hud = hud_height * ui_scale(output);
    const float whole = std::min(output.x / arena.size().x, (output.y - hud / 2) / arena.size().y);
    const float usual = std::max(window_ratio(output), 1.0F); // under 1, pixels would be dropped
    const bool nearly_fits = whole >= std::max(usual * 0.9F, 1.0F);
    float scale = nearly_fits ? std::min(whole, usual * 3) : usual;
    if (std::floor(scale) >= scale * 0.88F) {
        scale = std::floor(scale); // the sharpest, where it wastes little room
    }

    const Vec2 size{std::ceil(output.x / scale), std::ceil(output.y / scale)};
    const float spare = size.y - arena.size().y;
    const float top = arena.min.y - (spare >= 0 ? std::min(spare, hud / scale) : hud / scale);
    const Vec2 corner{view_start(arena.min.x, arena.max.x, size.x, focus.x),
                      view_start(top, arena.max.y, size.y, focus.y)};
    return {scale, Rect::sized(corner, size), focus};
}

Viewport Viewport::fit_beside_the_sidebar(Vec2 output, Rect arena, Vec2 focus) {
    const Vec2 taken = Vec2{sidebar_width_in_play, hud_height / 2} * ui_scale(output);
    const Vec2 room{std::max(output.x - taken.x, 1.0F), std::max(output.y - taken.y, 1.0F)};
    const Viewport usual = fit(output, arena, focus);
    const float whole = std::min(room.x / arena.size().x, room.y / arena.size().y);
    const float scale = std::clamp(whole, usual.scale / 2, usual.scale);
    const Vec2 shown = room / scale;
    const Vec2 corner{view_start(arena.min.x, arena.max.x, shown.x, focus.x),
                      view_start(arena.min.y, arena.max.y, shown.y, focus.y)};
    const Vec2 size{std::ceil(output.x / scale), std::ceil(output.y / scale)};
    return {scale, Rect::sized(rounded(corner - taken / scale), size), corner + shown / 2};
}

Viewport Viewport::between(Vec2 output, const Viewport& from, const Viewport& to, float share) {
    const float scale = std::lerp(from.scale, to.scale, share);
    const Vec2 size{std::ceil(output.x / scale), std::ceil(output.y / scale)};
    return {scale, Rect::sized(rounded(lerp(from.view.min, to.view.min, share)), size), from.focus};
}

} // namespace kladfall
