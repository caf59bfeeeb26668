#include "ui/hud.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kladfall {
namespace {

bool is_being_read(const World& world, const Sign& sign) {
    const Rect reach = sign.rect().grown(tile_size * 0.75F);
    return std::ranges::any_of(world.runners,
                               [&](const Runner& runner) {
                                   return runner.alive() && reach.overlaps(runner.walker.box());
                               }) ||
           std::ranges::any_of(world.gbots,
                               [&](const Gbot& gbot) { return reach.overlaps(gbot.box()); });
}

/// A plate of text over a point of the page, kept within the window and right of `left`.
/// It fades while it covers one of `spared`, which are on the page too.
void draw_plate(const Page& page, float left, const std::vector<std::string>& lines, Vec2 foot,
                Colour colour, PolygonView spared = {}) {
    constexpr float line_height = 18;
    Vec2 half{0, static_cast<float>(lines.size()) * line_height / 2 + 4};
    for (const std::string& line : lines) {
        half.x = std::max(half.x, page.width_of(line, 16) / 2 + 8);
    }
    const Vec2 least = Vec2{left + 4, hud_height + 4} + half;
    const Vec2 most = page.area().max - half - Vec2{4, 4};
    const Vec2 centre = rounded({std::max(std::min(foot.x, most.x), least.x),
                                 std::max(std::min(foot.y - half.y, most.y), least.y)});
    const Rect plate = Rect::around(centre, half);
    const bool in_the_way =
        std::ranges::any_of(spared, [&](Vec2 at) { return plate.grown(8).contains(at); });
    page.panel(plate, in_the_way ? 0.4F : 0.92F);
    Vec2 at{centre.x, centre.y - half.y + 4 + line_height / 2};
    for (const std::string& line : lines) {
        page.text(line, at, {16, colour, Align::centre});
        at.y += line_height;
    }
}

} // namespace

void draw_labels(const Page& page, const Game& game, const Viewport& viewport,
                 const Prompts& prompts) {
    constexpr int columns = 36;
    const World& world = game.world;
    const float left =
        std::max(viewport.to_window({}).x / page.scale, 0.0F); // a sidebar may lie there
    const auto above = [&](Rect tile) {
        return viewport.to_window({tile.centre().x, tile.min.y - 8}) / page.scale;
    };
    Polygon gbots;
    for (const Gbot& gbot : world.gbots) {
        gbots.push_back(viewport.to_window(gbot.position) / page.scale);
    }
    for (const Sign& sign : game.level.signs) {
        if (is_being_read(world, sign) && viewport.view.overlaps(sign.rect())) {
            draw_plate(page, left, wrap(prompts.filled_in(sign.text), columns), above(sign.rect()),
                       ink::gold, gbots);
        }
    }
    for (const Circuit& circuit : world.circuits) {
        const Tick ticks = circuit.time_left(world.tick);
        if (ticks == 0) {
            continue;
        }
        const Cell place = circuit.shutters.empty() ? circuit.plates[0].cell : circuit.shutters[0];
        draw_plate(page, left, {fmt::format("{:.1f}", to_seconds(ticks))}, above(place.rect()),
                   ticks < Tick{2} * ticks_per_second ? ink::alarm : ink::cool);
    }
}

} // namespace kladfall
