#include "ui/hint.hpp"

#include "ui/key_help.hpp"

namespace kladfall {
namespace {

/// How much a player would miss if this part of the arena were covered.
int worth_of(Rect part, const World& world) {
    int worth = 0;
    for (const Cell cell : cells_under(part.grown(-8))) {
        const Tile tile = world.arena.tile(cell);
        const bool goal = tile == Tile::exit || is_chest(tile) || is_door(tile);
        worth += (goal ? 12 : 0) + (tile != Tile::wall && tile != Tile::empty ? 1 : 0);
    }
    for (const Runner& runner : world.runners) {
        worth += part.grown(tile_size).contains(runner.start.centre()) ? 1000 : 0;
    }
    return worth;
}

Vec2 emptiest_place(const Page& page, Vec2 half, const World& world, const Viewport& viewport) {
    const Rect area = page.area();
    const Vec2 top{area.centre().x, hud_height + 6 + half.y};
    const Vec2 bottom{area.centre().x, area.max.y - 6 - half.y};
    const auto hidden = [&](Vec2 centre) {
        return worth_of({viewport.to_arena((centre - half) * page.scale),
                         viewport.to_arena((centre + half) * page.scale)},
                        world);
    };
    // Under a moving camera the answer would change, and the hint jump about.
    const bool scrolls = viewport.view.size().x < world.arena.bounds().size().x ||
                         viewport.view.size().y < world.arena.bounds().size().y;
    return scrolls || world.mode == Mode::sandbox || hidden(top) <= hidden(bottom) ? top : bottom;
}

} // namespace

void draw_hint(const Page& page, const Game& game, const Viewport& viewport,
               const Prompts& prompts) {
    constexpr float shown_seconds = 4;
    constexpr std::size_t most_lines = 4;
    const World& world = game.world;
    const float opacity = std::min((shown_seconds - to_seconds(world.tick)) * 2, 1.0F);
    if (opacity <= 0 || world.outcome != Outcome::playing) {
        return;
    }
    const Rect area = page.area();
    const float room = std::min(area.max.x - 64, 900.0F);
    std::vector<std::string> lines =
        wrap(prompts.filled_in(game.level.hint), page.columns(room, 20));
    lines.resize(std::min(lines.size(), most_lines));
    const std::vector<std::vector<KeyHelp>> rows = prompts.essentials(game.level);
    float width = 0;
    for (const std::vector<KeyHelp>& keys : rows) {
        width = std::max(width, std::min(key_row_width(page, keys), area.max.x - 48));
    }

    for (const std::string& line : lines) {
        width = std::max(width, page.width_of(line, 20));
    }

    const Vec2 half{width / 2 + 20, static_cast<float>(lines.size()) * 12 +
                                        static_cast<float>(rows.size()) * 13 + 12};
    const Vec2 centre = emptiest_place(page, half, world, viewport);
    const float shown = opacity * (world.tick > 0 ? 0.6F : 0.9F);
    page.panel(Rect::around(centre, half), shown);
    Vec2 at{centre.x, centre.y - half.y + 22};
    for (const std::string& line : lines) {
        page.text(line, at, {20, ink::plain.faded(opacity), Align::centre});
        at.y += 24;
    }
    for (const std::vector<KeyHelp>& keys : rows) {
        draw_key_row(page, keys, at + Vec2{0, 3}, opacity);
        at.y += 26;
    }
}

} // namespace kladfall
