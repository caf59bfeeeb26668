#include "ui/hud.hpp"

#include "render/sheets.hpp"

#include <fmt/core.h>

namespace kladfall {
namespace {

using sheet::Icon;

constexpr float middle = hud_height / 2 - 1;
constexpr float gap = 22;

/// These draw from `x` rightward, and give where they end.
float draw_count(const Page& page, float x, Icon icon, const std::string& count, Colour colour) {
    page.picture(sheet::icon(icon), {x + 8, middle});
    return x + 22 + page.text(count, {x + 22, middle}, {20, colour}) + gap;
}

float draw_runner_status(const Page& page, float x, const World& world, const Runner& runner) {
    x = draw_count(page, x, Icon::life, fmt::format("×{}", runner.lives_left()), ink::plain);
    for (int heart = 0; heart < tuning::hearts; ++heart, x += 21) {
        const bool full = runner.alive() && heart < runner.hearts;
        page.picture(sheet::icon(full ? Icon::heart : Icon::lost_heart), {x, middle});
    }
    if (const int chests = world.arena.chest_count(); chests > 0) {
        x = draw_count(page, x + 4, Icon::gold, fmt::format("{}/{}", runner.gold, chests),
                       runner.gold == chests ? ink::gold : ink::plain);
    }
    if (world.arena.key_cell()) {
        page.picture(sheet::icon(runner.has_key ? Icon::held_key : Icon::no_key), {x + 4, middle});
        x += gap;
    }
    return x;
}

void draw_battery(const Page& page, float right, const Gbot& gbot) {
    const Rect gauge{{right - 80, middle - 5}, {right, middle + 5}};
    page.picture(sheet::icon(Icon::gbot), {gauge.min.x - 16, middle});
    page.fill(gauge.grown(2), gbot.starved ? ink::alarm : ink::rim);
    page.fill(gauge, ink::night);
    page.fill(Rect::sized(gauge.min, {gauge.size().x * gbot.battery, gauge.size().y}),
              gbot.battery < 0.25F ? ink::alarm : ink::cool);
    for (int quarter = 1; quarter < 4; ++quarter) {
        page.fill(Rect::sized(gauge.min + Vec2{20.0F * static_cast<float>(quarter), 0}, {1, 10}),
                  ink::night);
    }
}

void point_to_gbot(const Page& page, const Gbot& gbot, const Viewport& viewport) {
    if (!viewport.view.contains(gbot.position)) {
        const Rect rim{{20, hud_height + 20}, page.area().max - Vec2{20, 20}};
        const Vec2 at = rim.nearest_to(viewport.to_window(gbot.position) / page.scale);
        page.panel(Rect::around(at, {14, 14}));
        page.picture(sheet::icon(Icon::gbot), at);
    }
}

} // namespace

std::string clock_text(Tick ticks) {
    const Tick seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void draw_hud(const Page& page, const Game& game, const Viewport& viewport) {
    const World& world = game.world;
    const float width = page.area().max.x;
    page.fill({{}, {width, hud_height}}, ink::night);
    page.fill({{0, hud_height - 2}, {width, hud_height}}, ink::rim);

    float left = 14;
    float right = width - 14;
    if (!world.runners.empty()) {
        left = draw_runner_status(page, left, world, world.runners[0]);
    }
    if (world.mode == Mode::sandbox) {
        const std::string pieces = fmt::format("{} pieces", game.effects.block_count(world));
        right -= page.text(pieces, {right, middle}, {20, ink::faint, Align::right}) + gap;
    } else {
        right -=
            page.text(clock_text(world.tick), {right, middle}, {20, ink::faint, Align::right}) +
            gap;
        if (world.gbot) {
            draw_battery(page, right, *world.gbot);
            right -= 110;
        }
    }
    if (world.tampered) {
        right -= page.text("no record", {right, middle}, {16, ink::alarm, Align::right}) + gap;
    }
    const float room = 2 * std::min(width / 2 - left, right - width / 2);
    page.text(shortened(game.level.title, page.columns(room, 20)), {width / 2, middle},
              {20, ink::gold, Align::centre});
    if (world.gbot) {
        point_to_gbot(page, *world.gbot, viewport);
    }
}

} // namespace kladfall
