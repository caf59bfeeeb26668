#include "ui/hud.hpp"

#include "base/find.hpp"
#include "base/text.hpp"
#include "render/sheets.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

using sheet::Icon;

constexpr float hud_middle = hud_height / 2 - 1;
constexpr float hud_gap = 20;

/// These draw from `x` rightward, and give where they end.
float draw_count(const Page& page, float x, const Sprite& icon, const std::string& count,
                 Colour colour) {
    page.picture(icon, {x + 8, hud_middle});
    return x + 20 + page.text(count, {x + 20, hud_middle}, {20, colour}) + hud_gap / 2;
}

/// For a death that takes a life outright. Hearts have no part in that, so they are not shown.
std::optional<std::string> outright_death(const Runner& runner) {
    if (runner.alive() || runner.away) {
        return std::nullopt;
    }
    switch (runner.death) {
    case Death::drowned: return "drowned";
    case Death::caught: return "caught";
    case Death::crushed: return "crushed";
    case Death::walled_in: return "walled";
    case Death::fell: return "fell";
    case Death::blasted:
    case Death::shot: break;
    }
    return std::nullopt;
}

float draw_runner_status(const Page& page, float x, const World& world, const Runner& runner) {
    const Cast& cast = world.catalog->cast;
    const bool second = static_cast<int>(runner.id) % 2 == 1;
    x = draw_count(
        page, x, second ? sheet::icon(sheet::SmallIcon::second_life) : sheet::icon(Icon::life),
        fmt::format("×{}", runner.lives_left()), runner.alive() ? ink::plain : ink::alarm);
    const std::optional<std::string> death = outright_death(runner);
    page.text(death.value_or(""), {x - 3, hud_middle}, {16, ink::alarm});
    for (int heart = 0; heart < std::min(cast.archetypes[cast.runner].health, 6);
         ++heart, x += 18) {
        if (!death) {
            page.picture(
                sheet::icon(heart < hearts_of(world, runner) ? Icon::heart : Icon::lost_heart),
                {x + 6, hud_middle});
        }
    }
    const Entity* body = world.find(runner.body);
    if (body != nullptr && body->armament && body->armament->ammo) {
        const auto icon = static_cast<sheet::SmallIcon>(cast.weapons[body->armament->weapon].icon);
        x = draw_count(page, x + 4, sheet::icon(icon), std::to_string(*body->armament->ammo),
                       ink::cool);
    }
    return x + hud_gap / 2;
}

float draw_loot(const Page& page, float x, const World& world) {
    if (const int chests = world.gold_total(); chests > 0) {
        x = draw_count(page, x, sheet::icon(Icon::gold), fmt::format("{}/{}", world.gold(), chests),
                       world.gold() == chests ? ink::gold : ink::plain);
    }
    if (world.has_a_key()) {
        const bool held = std::ranges::any_of(world.runners, &Runner::has_key);
        page.picture(sheet::icon(held ? Icon::held_key : Icon::no_key), {x + 10, hud_middle});
        x += hud_gap + 8;
    }
    for (const FindKind kind : {FindKind::gold, FindKind::key}) {
        const auto is_lost = [&](const Find& find) {
            return find.kind == kind && find.state == Find::State::lost;
        };
        if (std::ranges::any_of(world.finds, is_lost)) {
            x += page.text(fmt::format("{} lost", name_of(kind, find_kind_names)), {x, hud_middle},
                           {16, ink::alarm}) +
                 hud_gap / 2;
        }
    }
    return x;
}

void draw_battery(const Page& page, float right, const Gbot& gbot) {
    const Rect gauge{{right - 80, hud_middle - 5}, {right, hud_middle + 5}};
    page.picture(sheet::icon(Icon::gbot), {gauge.min.x - 16, hud_middle});
    page.fill(gauge.grown(2), gbot.starved ? ink::alarm : ink::rim);
    page.fill(gauge, ink::night);
    page.fill(Rect::sized(gauge.min, {gauge.size().x * gbot.battery, gauge.size().y}),
              gbot.battery < 0.25F ? ink::alarm : ink::cool);
    for (int quarter = 1; quarter < 4; ++quarter) {
        page.fill(Rect::sized(gauge.min + Vec2{20.0F * static_cast<float>(quarter), 0}, {1, 10}),
                  ink::night);
    }
}

/// These draw from `x` leftward.
float draw_clock(const Page& page, float x, const Game& game) {
    const World& world = game.world;
    const std::optional<Tick> par = game.level.par;
    if (par && !world.rewound && world.tick <= *par) {
        x -= page.text(fmt::format("/{}", clock_text(*par)), {x, hud_middle},
                       {20, ink::faint, Align::right});
    }
    return x - page.text(clock_text(world.tick), {x, hud_middle}, {20, ink::plain, Align::right}) -
           hud_gap;
}

void point_to(const Page& page, Vec2 place, const Sprite& icon, const Viewport& viewport) {
    if (!viewport.view.contains(place)) {
        const Rect rim{{20, hud_height + 20}, page.area().max - Vec2{20, 20}};
        const Vec2 at = rim.nearest_to(viewport.to_window(place) / page.scale);
        page.panel(Rect::around(at, {14, 14}));
        page.picture(icon, at);
    }
}

} // namespace

std::string clock_text(Tick ticks) {
    const Tick seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string stopwatch_text(Tick ticks) {
    return fmt::format("{}.{:02}", clock_text(ticks),
                       ticks % ticks_per_second * 100 / ticks_per_second);
}

void draw_hud(const Page& page, const Game& game, const Viewport& viewport,
              const Prompts& prompts) {
    draw_labels(page, game, viewport, prompts);
    const World& world = game.world;
    const float width = page.area().max.x;
    page.fill({{}, {width, hud_height}}, ink::night);
    page.fill({{0, hud_height - 2}, {width, hud_height}}, ink::rim);

    float left = 14;
    float right = width - 14;
    const std::size_t own = game.viewer.value_or(0);
    for (const Runner& runner : world.runners) {
        if (!game.viewer || static_cast<std::size_t>(runner.id) == own) {
            left = draw_runner_status(page, left, world, runner);
        }
    }
    left = draw_loot(page, left, world);
    if (world.mode == Mode::sandbox) {
        const std::string pieces = fmt::format("{} pieces", game.effects.block_count(world));
        right -= page.text(pieces, {right, hud_middle}, {20, ink::faint, Align::right}) + hud_gap;
    } else {
        right = draw_clock(page, right, game);
        if (own < world.gbots.size() && right - 110 > left) {
            draw_battery(page, right, world.gbots[own]);
            right -= 110;
        }
    }
    if (world.tampered) {
        right -=
            page.text("no record", {right, hud_middle}, {16, ink::alarm, Align::right}) + hud_gap;
    }
    if (const int columns = page.columns(right - left - hud_gap, 20); columns >= 6) {
        const std::string title = shortened(game.level.title, columns);
        const float half = page.width_of(title, 20) / 2;
        page.text(title, {std::max(std::min(width / 2, right - half), left + half), hud_middle},
                  {20, ink::gold, Align::centre});
    }

    if (own < world.gbots.size()) {
        point_to(page, world.gbots[own].position, sheet::icon(Icon::gbot), viewport);
    }

    for (const Runner& runner : world.runners) {
        if (runner.alive()) {
            point_to(page, runner.walker.centre(), sheet::icon(sheet::SmallIcon::second_life),
                     viewport);
        }
    }
}

} // namespace kladfall
