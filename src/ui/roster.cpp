#include "ui/roster.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

void draw_roster(const Page& page, const Game& game, const Viewport& view, float blend,
                 std::span<const RosterEntry> players, const std::string& heading) {
    Vec2 at{page.area().max.x - 10, page.area().max.y - 44}; // above the hint
    const auto row = [&](const std::string& text, Colour colour) {
        page.fill({at - Vec2{page.width_of(text, 16) + 6, 9}, at + Vec2{6, 9}},
                  ink::night.faded(0.75F));
        page.text(text, at, {16, colour, Align::right});
        at.y -= 18;
    };
    std::vector<Rect> tags;
    for (auto player = players.rbegin(); player != players.rend(); ++player) {
        const Runner* runner =
            player->seat < game.world.runners.size() ? &game.world.runners[player->seat] : nullptr;
        const bool own = player->seat == game.viewer;
        row(fmt::format("{} {} {:>7}", player->name,
                        runner != nullptr ? fmt::format("×{}", runner->lives_left()) : "",
                        player->ping > 0 ? fmt::format("{} ms", player->ping) : "host"),
            own ? ink::gold : ink::plain);
        if (runner != nullptr && runner->alive() && players.size() > 1) {
            const Vec2 head =
                lerp(runner->walker.previous, runner->walker.feet, blend) - Vec2{0, tile_size};
            Vec2 middle = view.to_window(head) / page.scale - Vec2{0, 9};
            const Vec2 half{page.width_of(player->name, 14) / 2 + 3, 8};
            // Runners who stand together have their names one above the other.
            while (std::ranges::any_of(
                tags, [&](Rect tag) { return tag.overlaps(Rect::around(middle, half)); })) {
                middle.y -= 2 * half.y + 1;
            }
            page.fill(tags.emplace_back(Rect::around(middle, half)), ink::night.faded(0.75F));
            page.text(player->name, middle, {14, own ? ink::gold : ink::plain, Align::centre});
        }
    }
    if (!heading.empty()) {
        row(heading, ink::cool);
    }
}

} // namespace kladfall
