#include "render/sprites.hpp"

#include "render/backdrop.hpp"
#include "render/entities.hpp"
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

/// Players take the runner's sheets in turn.
std::string_view sheet_of(const Game& game, ActorKind kind, ActorId id) {
    const Cast& cast = game.catalog->cast;
    const std::vector<SpriteLayer>& sheets =
        cast.archetypes[kind == ActorKind::runner ? cast.runner : cast.guard].sprites;
    return sheets.empty()
               ? "runner.png"
               : std::string_view(sheets[static_cast<std::size_t>(id) % sheets.size()].image);
}

Sprite sprite_at(std::string_view sheet, Frame frame) {
    return Sprite::cell(sheet, static_cast<int>(frame.index), static_cast<int>(frame.cycle));
}

Vec2 sprite_corner(const Walker& walker, Frame frame, float blend) {
    // The pushing hands reach further than the body does.
    const float lean = frame.cycle == Cycle::push ? -4.0F * static_cast<float>(walker.facing) : 0;
    return lerp(walker.previous, walker.feet, blend) + Vec2{lean - tile_size / 2, -tile_size};
}

void draw_walker(const Brush& brush, const Game& game, const Actor& actor, Frame frame, float blend,
                 Colour tint) {
    const Sprite sprite = sprite_at(sheet_of(game, actor.kind, actor.id), frame);
    const Vec2 corner = sprite_corner(actor.walker, frame, blend);
    const bool mirrored = actor.walker.facing < 0;
    if (game.settings.high_contrast && actor.alive()) {
        brush.outline(sprite, corner, actor.kind == ActorKind::runner ? Colour{} : sheet::danger,
                      mirrored);
    }
    brush.draw(sprite, corner, {tint, mirrored});
}

void draw_corpse(const Brush& brush, const Game& game, const Actor& actor, Tick dead_for) {
    const float opacity = 1 - static_cast<float>(dead_for - 50) / 18;
    if (opacity > 0) {
        draw_walker(brush, game, actor, {Cycle::death, std::min<Tick>(dead_for / 5, 7)}, 1,
                    Colour{}.faded(opacity));
    }
}

void draw_guard(const Brush& brush, const Game& game, const Guard& guard, float blend) {
    const Tick clock = game.effects.clock;
    if (guard.died_at) {
        draw_corpse(brush, game, guard, clock - *guard.died_at);
        const Tick left = *guard.died_at + tuning::guard_respawn - game.world.tick;
        if (left <= tuning::guard_warning) {
            draw_glow(brush, guard.start.centre(), 48, {255, 60, 40, 120});
            brush.draw(sheet::guard_marker, guard.start.corner(),
                       {Colour{}.faded(left % 20 < 10 && game.settings.flashes ? 0.6F : 1)});
        }
        return;
    }
    Frame frame = walking_frame(guard.walker, game.effects.ambient_clock());
    if (guard.staggered(game.world.tick)) {
        frame = {Cycle::act,
                 (game.world.tick - guard.staggered_at.value_or(0)) * 4 / tuning::stagger};
    }
    draw_walker(brush, game, guard, frame, blend, {});
}

void draw_runner(const Brush& brush, const Game& game, const Runner& runner, float blend,
                 Colour tint) {
    const Tick clock = game.effects.clock;
    if (runner.died_at) {
        draw_corpse(brush, game, runner, clock - *runner.died_at);
        return;
    }
    Frame frame = walking_frame(runner.walker, game.effects.ambient_clock());
    constexpr Tick recoil = 15;
    const Tick since_shot = runner.last_shot ? clock - *runner.last_shot : recoil;
    if (game.world.outcome == Outcome::won) {
        frame = {Cycle::cheer, clock / 8 % 4};
    } else if (since_shot < recoil && frame.cycle != Cycle::run) {
        frame = {Cycle::act, since_shot * 4 / recoil};
    }
    const Entity* body = game.world.find(runner.body);
    const bool faint = body != nullptr && game.world.tick < game.world.immune_until(*body) &&
                       (clock % 20 < 10 || !game.settings.flashes);
    draw_glow(brush, lerp(runner.walker.previous, runner.walker.feet, blend) - Vec2{0, 16}, 64,
              {255, 210, 150, 40});
    draw_walker(brush, game, runner, frame, blend, tint.faded(faint ? 0.55F : 1));
}

void draw_gbot(const Brush& brush, const Game& game, const Gbot& gbot, float blend, Colour tint) {
    const Tick clock = game.effects.ambient_clock();
    const bool flat = gbot.starved || gbot.battery < 0.1F;
    const bool sawing = !flat && gbot.position != gbot.previous;
    const int idle_row = flat ? 2 : 0;
    const Vec2 bob{0, sawing ? 0 : 1.5F * std::sin(static_cast<float>(clock % 100) * pi / 50)};
    const Vec2 at = lerp(gbot.previous, gbot.position, blend) + bob;
    const Sprite sprite = Sprite::cell("gbot.png", static_cast<int>(clock / (sawing ? 2 : 7) % 8),
                                       sawing ? 1 : idle_row);
    draw_glow(brush, at, 48, {90, 190, 255, 70});
    if (game.settings.high_contrast) {
        brush.outline(sprite, at - sprite.size() / 2, {});
    }
    brush.draw_centred(sprite, at, {tint});
    if (gbot.battery < 1) {
        draw_gauge(brush, Rect::sized(rounded(at) + Vec2{-10, -21}, {20, 2}), gbot.battery,
                   flat ? Colour{240, 90, 70} : Colour{110, 220, 255});
    }
}

} // namespace

void draw_actors(const Brush& brush, const Game& game, float blend) {
    for (const Guard& guard : game.world.guards) {
        draw_guard(brush, game, guard, blend);
    }
    constexpr std::array<Colour, max_runners> tints{{{}, {}, {150, 220, 255}, {255, 220, 130}}};
    for (std::size_t i = 0; i < game.world.runners.size(); ++i) {
        if (!game.world.is_away(i)) {
            draw_runner(brush, game, game.world.runners[i], blend, tints.at(i));
        }
    }
}

void draw_ghost(const Brush& brush, const Game& game, const Walker& ghost, float blend) {
    const Frame frame = walking_frame(ghost, game.effects.ambient_clock());
    const Sprite sprite = sprite_at(sheet_of(game, ActorKind::runner, {}), frame);
    const Vec2 corner = sprite_corner(ghost, frame, blend);
    brush.draw(sprite, corner, {{160, 230, 255, 90}, ghost.facing < 0});
    brush.draw(sprite, corner,
               {.tint = {160, 230, 255, 60}, .mirrored = ghost.facing < 0, .flat = true});
}

void draw_gbots(const Brush& brush, const Game& game, float blend) {
    constexpr std::array<Colour, max_runners> tints{
        {{}, {170, 255, 170}, {255, 190, 255}, {255, 220, 130}}};
    for (std::size_t i = game.world.gbots.size(); i-- > 0;) {
        if (!game.world.is_away(i)) {
            draw_gbot(brush, game, game.world.gbots[i], blend, tints.at(i));
        }
    }
}

} // namespace kladfall
