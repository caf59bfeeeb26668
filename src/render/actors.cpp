#include "render/actors.hpp"

#include "render/backdrop.hpp"
#include "render/sheets.hpp"

namespace kladfall {
namespace {

/// The rows of runner.png and guard.png. `act` is shooting for one and reeling for the other.
enum class Cycle : std::uint8_t { idle, run, climb, fall, act, death, push, cheer };

struct Frame {
    Cycle cycle = Cycle::idle;
    Tick index = 0;
};

Frame walking_frame(const Walker& walker, Tick clock) {
    const auto by_distance = [&](float px_a_frame) {
        return static_cast<Tick>(walker.travelled / px_a_frame);
    };
    if (walker.stance == Stance::falling) {
        return {Cycle::fall, clock / 5 % 4};
    }
    if (walker.stance == Stance::climbing) {
        return {Cycle::climb, by_distance(Walker::stride / 6) % 6};
    }
    if (walker.pushing) {
        return {Cycle::push, clock / 7 % 6};
    }
    if (walker.velocity.x != 0) {
        return {Cycle::run, by_distance(Walker::stride / 4) % 8};
    }
    return {Cycle::idle, clock / 12 % 4};
}

void draw_walker(const Painter& painter, const Actor& actor, Frame frame, float blend,
                 Colour tint) {
    const Walker& walker = actor.walker;
    // The pushing hands reach further than the body does.
    const float lean = frame.cycle == Cycle::push ? -4.0F * static_cast<float>(walker.facing) : 0;
    const Vec2 feet = lerp(walker.previous, walker.feet, blend);
    const std::string_view image = actor.kind == ActorKind::runner ? "runner.png" : "guard.png";
    painter.draw(Sprite::cell(image, static_cast<int>(frame.index), static_cast<int>(frame.cycle)),
                 feet + Vec2{lean - tile_size / 2, -tile_size}, {tint, walker.facing < 0});
}

void draw_corpse(const Painter& painter, const Actor& actor, Tick dead_for) {
    const float opacity = 1 - static_cast<float>(dead_for - 50) / 18;
    if (opacity > 0) {
        draw_walker(painter, actor, {Cycle::death, std::min<Tick>(dead_for / 5, 7)}, 1,
                    Colour{}.faded(opacity));
    }
}

void draw_guard(const Painter& painter, const Game& game, const Guard& guard, float blend) {
    const Tick clock = game.effects.clock;
    if (guard.died_at) {
        draw_corpse(painter, guard, clock - *guard.died_at);
        const Tick left = *guard.died_at + tuning::guard_respawn - game.world.tick;
        if (left <= tuning::guard_warning) {
            draw_glow(painter, guard.start.centre(), 48, {255, 60, 40, 120});
            painter.draw(sheet::guard_marker, guard.start.corner(),
                         {Colour{}.faded(left % 20 < 10 ? 0.6F : 1)});
        }
        return;
    }
    Frame frame = walking_frame(guard.walker, game.effects.ambient_clock());
    if (guard.staggered(game.world.tick)) {
        frame = {Cycle::act,
                 (game.world.tick - guard.staggered_at.value_or(0)) * 4 / tuning::stagger};
    }
    draw_walker(painter, guard, frame, blend, {});
}

void draw_runner(const Painter& painter, const Game& game, const Runner& runner, float blend,
                 Colour tint) {
    const Tick clock = game.effects.clock;
    if (runner.died_at) {
        draw_corpse(painter, runner, clock - *runner.died_at);
        return;
    }
    Frame frame = walking_frame(runner.walker, game.effects.ambient_clock());
    const Tick since_shot = runner.last_shot ? clock - *runner.last_shot : tuning::reload;
    if (game.world.outcome == Outcome::won) {
        frame = {Cycle::cheer, clock / 8 % 4};
    } else if (since_shot < tuning::reload && frame.cycle != Cycle::run) {
        frame = {Cycle::act, since_shot * 4 / tuning::reload};
    }
    const bool blinks =
        game.world.tick < std::max(runner.immune_until, runner.hurt_until) && clock % 20 < 10;
    draw_glow(painter, lerp(runner.walker.previous, runner.walker.feet, blend) - Vec2{0, 16}, 64,
              {255, 210, 150, 40});
    draw_walker(painter, runner, frame, blend, tint.faded(blinks ? 0.45F : 1));
}

} // namespace

void draw_actors(const Painter& painter, const Game& game, float blend) {
    for (const Guard& guard : game.world.guards) {
        draw_guard(painter, game, guard, blend);
    }
    constexpr std::array<Colour, max_runners> tints{{{}, {150, 220, 255}}};
    for (std::size_t i = 0; i < game.world.runners.size(); ++i) {
        draw_runner(painter, game, game.world.runners[i], blend, tints.at(i));
    }
    for (const Bullet& bullet : game.world.bullets) {
        const Vec2 at = lerp(bullet.previous, bullet.position, blend);
        draw_glow(painter, at, 20, {255, 200, 90, 110});
        painter.draw_centred(sheet::bullet, at, {.mirrored = bullet.velocity.x < 0});
    }
}

void draw_gbot(const Painter& painter, const Game& game, float blend) {
    if (!game.world.gbot) {
        return;
    }
    const Gbot& gbot = *game.world.gbot;
    const Tick clock = game.effects.ambient_clock();
    const bool flat = gbot.starved || gbot.battery < 0.1F;
    const bool sawing = !flat && gbot.position != gbot.previous;
    const int idle_row = flat ? 2 : 0;
    const Vec2 bob{0, sawing ? 0 : 1.5F * std::sin(static_cast<float>(clock % 100) * pi / 50)};
    const Vec2 at = lerp(gbot.previous, gbot.position, blend) + bob;
    draw_glow(painter, at, 48, {90, 190, 255, 70});
    painter.draw_centred(Sprite::cell("gbot.png", static_cast<int>(clock / (sawing ? 2 : 7) % 8),
                                      sawing ? 1 : idle_row),
                         at);
    if (gbot.battery < 1) {
        const Rect gauge = Rect::sized(rounded(at) + Vec2{-10, -21}, {20, 2});
        painter.fill(gauge.grown(1), {14, 10, 22, 220});
        painter.fill(Rect::sized(gauge.min, {20 * gbot.battery, 2}),
                     flat ? Colour{240, 90, 70} : Colour{110, 220, 255});
    }
}

} // namespace kladfall
