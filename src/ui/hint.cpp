#include "ui/hud.hpp"

#include "render/viewport.hpp"
#include "ui/key_help.hpp"

namespace kladfall {
namespace {

/// A dark band from this height down. Gives its middle.
Vec2 draw_band(const Page& page, Range<float> heights, float opacity) {
    const Rect band{{0, heights.low}, {page.area().max.x, heights.high}};
    page.fill(band, ink::night.faded(0.85F * opacity));
    return band.centre();
}

} // namespace

// Both lie along an edge, over the arena's outer wall, so that they hide nothing of a puzzle.
void draw_hint(const Page& page, const Game& game, const Prompts& prompts) {
    constexpr float shown_seconds = 6;
    constexpr float line_height = 24;
    constexpr std::size_t most_lines = 4;
    const World& world = game.world;
    const float opacity = std::min((shown_seconds - to_seconds(world.tick)) * 2, 1.0F);
    if (opacity <= 0 || world.outcome != Outcome::playing) {
        return;
    }
    float top = hud_height;
    for (const std::vector<KeyHelp>& keys : prompts.essentials(game.level)) {
        if (!keys.empty()) {
            draw_key_row(page, keys, draw_band(page, {top, top + 26}, opacity), opacity);
            top += 26;
        }
    }
    if (game.level.hint.empty()) {
        return;
    }
    std::vector<std::string> lines =
        wrap(prompts.filled_in(game.level.hint), page.columns(page.area().max.x - 32, 20));
    lines.resize(std::min(lines.size(), most_lines));
    const float height = static_cast<float>(lines.size()) * line_height + 6;
    // A sandbox has its toolbar at the bottom.
    top = world.mode == Mode::sandbox ? top : page.area().max.y - height;
    Vec2 at{draw_band(page, {top, top + height}, opacity).x, top + 3 + line_height / 2};
    for (const std::string& line : lines) {
        page.text(line, at, {20, ink::gold.faded(opacity), Align::centre});
        at.y += line_height;
    }
}

} // namespace kladfall
