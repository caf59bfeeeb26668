#include "screens/medals.hpp"

#include "render/sheets.hpp"
#include "ui/hud.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

std::pair<int, int> medal_count(std::span<const ListedLevel> levels, const Profile& profile) {
    int won = 0;
    int all = 0;
    for (const ListedLevel& level : levels) {
        if (!level.sandbox) {
            won += static_cast<int>(
                std::ranges::count(profile.progress_in(level.identity.play).medals.each(), true));
            all += level.par ? 3 : 2;
        }
    }
    return {won, all};
}

void draw_medal_row(const Page& page, Vec2 right, Medals medals, bool has_par, float opacity) {
    const int count = has_par ? 3 : 2;
    for (int i = 0; i < count; ++i) {
        const auto icon =
            static_cast<sheet::SmallIcon>(static_cast<int>(sheet::SmallIcon::finished) + i);
        page.picture(sheet::icon(medals.each().at(i) ? icon : sheet::SmallIcon::no_medal),
                     right - Vec2{static_cast<float>(count - i) * 22 - 11, 0},
                     {Colour{}.faded(opacity)});
    }
}

void draw_results(const Page& page, Rect box, const Game& game, Medals earned) {
    const World& world = game.world;
    std::vector<std::pair<std::string, std::string>> columns{
        {"Finished", stopwatch_text(world.tick)},
        {"All the gold", fmt::format("{} of {}", world.gold(), world.gold_total())}};
    if (game.level.par) {
        columns.emplace_back("Under par", world.rewound
                                              ? "rewound"
                                              : fmt::format("par {}", clock_text(*game.level.par)));
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool won = earned.each().at(i);
        const float x = box.min.x + box.size().x * (static_cast<float>(i) + 0.5F) /
                                        static_cast<float>(columns.size());
        const float half = 16 * std::round(2 * page.scale);
        page.painter.stretch(sheet::icon(static_cast<sheet::Badge>(i + (won ? 0 : 3))),
                             Rect::around(Vec2{x, box.min.y + 36} * page.scale, {half, half}));
        page.text(columns[i].first, {x, box.min.y + 88},
                  {20, won ? ink::gold : ink::faint, Align::centre});
        page.text(columns[i].second, {x, box.min.y + 110}, {16, ink::plain, Align::centre});
    }
}

} // namespace kladfall
