#include "ui/hud.hpp"

#include "render/viewport.hpp"

#include <fmt/format.h>

namespace kladfall {

void draw_statistics(const Page& page, const Game& game, const FrameMeter& meter) {
    const Effects& effects = game.effects;
    std::vector<std::pair<std::string, std::string>> rows{
        {"FPS", fmt::format("{:.0f}", meter.shown_fps())},
        {"Frame time", fmt::format("{:.1f} ms", 1000 / meter.shown_fps())},
        {"  of it busy", fmt::format("{:.1f} ms", 1000 * meter.busy_seconds())},
        {"Minimum size", fmt::format("{} px", effects.governor.size())},
        {"Blocks",
         fmt::format("{} / {}", effects.block_count(game.world), game.settings.size.block_budget)},
        {"  bearing", fmt::format("{}", game.world.blocks.space().bodies().size())},
        {"  rubble", fmt::format("{}", effects.rubble.count())}};
    for (const auto& [side, count] : game.squares_by_side()) {
        rows.emplace_back(fmt::format("  of {} px", side), fmt::format("{}", count));
    }
    rows.emplace_back("Decals", fmt::format("{} / {}", effects.decals.active().size(),
                                            effects.decals.limits().capacity));

    const Rect box =
        Rect::sized({12, hud_height + 12}, {236, static_cast<float>(rows.size()) * 18 + 18});
    page.panel(box, 0.9F);
    float y = box.min.y;
    for (const auto& [name, value] : rows) {
        y += 18;
        page.text(name, {box.min.x + 12, y}, {16, ink::faint});
        page.text(value, {box.max.x - 12, y}, {16, ink::plain, Align::right});
    }
}

} // namespace kladfall
