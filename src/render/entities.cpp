#include "render/entities.hpp"

#include "render/backdrop.hpp"
#include "render/sheets.hpp"
#include "sim/entities/armament.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

struct Stacked {
    const Entity* entity = nullptr;
    const SpriteLayer* layer = nullptr;
};

/// From 0 to 1.
float wind_up_of(const Game& game, const Armament& armament) {
    return static_cast<float>(armament.charge) /
           static_cast<float>(game.catalog->cast.weapons[armament.weapon].wind_up + 1);
}

/// Dots up to the first solid cell. They close up once the aim is locked.
void draw_line_of_fire(const Brush& brush, const Game& game, const Entity& entity,
                       const Armament& armament, Vec2 from) {
    const Weapon& weapon = game.catalog->cast.weapons[armament.weapon];
    const Archetype& type = game.world.archetype_of(entity);
    const int pitch = weapon.wind_up - armament.charge < aim_lock ? 4 : 9;
    const float reach = weapon.count > 1 ? type.muzzle + 2.5F * tile_size : type.range;
    for (int i = 0; i < weapon.count; ++i) {
        const Vec2 way = heading_of(weapon, armament.aim, i);
        for (int along = static_cast<int>(type.muzzle); along < static_cast<int>(reach);
             along += pitch) {
            const Vec2 dot = from + way * static_cast<float>(along);
            if (game.world.arena.solid(cell_at(dot))) {
                break;
            }
            brush.fill(Rect::around(dot, {1, 1}),
                       sheet::danger.faded(0.25F + 0.6F * wind_up_of(game, armament)));
        }
    }
}

void draw_stacked(const Brush& brush, const Game& game, Stacked stacked, float blend) {
    const Entity& entity = *stacked.entity;
    const SpriteLayer& layer = *stacked.layer;
    const Archetype& type = game.world.archetype_of(entity);
    const Vec2 aim = entity.armament ? entity.armament->aim : entity.velocity.value_or(Vec2{1, 0});
    Vec2 at = rounded(lerp(entity.previous, entity.position, blend));
    // The first layer's frame picks the hitbox. The others run on while the game waits.
    auto frame =
        static_cast<int>(&layer == type.sprites.data()
                             ? entity.animation.frame
                             : game.effects.ambient_clock() / layer.frame_ticks % layer.frames);
    const auto frames = static_cast<float>(layer.frames);
    if (layer.role == SpriteLayer::Role::aimed) {
        frame = static_cast<int>(std::lround((std::atan2(aim.y, aim.x) / (2 * pi) + 1) * frames)) %
                layer.frames;
    } else if (layer.role == SpriteLayer::Role::wind_up) {
        if (!entity.armament || entity.armament->charge == 0) {
            return;
        }
        frame = static_cast<int>(wind_up_of(game, *entity.armament) * frames);
        at += aim * type.muzzle;
    }
    const Sprite sprite = Sprite::cell(layer.image, layer.first + frame, layer.row, layer.side);
    const bool mirrored = entity.shot && layer.role == SpriteLayer::Role::timed && aim.x < 0;
    if (game.settings.high_contrast && entity.team != Team::scenery &&
        &layer == type.sprites.data()) {
        brush.outline(sprite, at - sprite.size() / 2,
                      entity.team == Team::enemies ? sheet::danger : Colour{}, mirrored);
    }
    brush.draw_centred(sprite, at, {.mirrored = mirrored});
    if (game.settings.flashes && entity.hurt && game.world.tick - entity.hurt->at < 5) {
        brush.draw_centred(sprite, at, {.tint = Colour{}.faded(0.7F), .flat = true});
    }
}

} // namespace

void draw_entities(const Brush& brush, const Game& game, float blend, Depth depth) {
    std::vector<Stacked> stack;
    for (const auto& [id, entity] : game.world.entities) {
        if (entity.actor || (entity.team == Team::scenery) != (depth == Depth::scenery) ||
            !brush.view().grown(16 * tile_size).contains(entity.position)) {
            continue;
        }
        const Archetype& type = game.world.archetype_of(entity);
        const Vec2 at = lerp(entity.previous, entity.position, blend);
        if (type.glow) {
            draw_glow(brush, at, entity.hitbox ? length(entity.hitbox->size()) : 20,
                      type.glow->faded(0.4F));
        }
        if (entity.armament && entity.armament->charge > 0) {
            draw_line_of_fire(brush, game, entity, *entity.armament, at);
        }
        for (const SpriteLayer& layer : type.sprites) {
            if (!layer.parallax) {
                stack.push_back({&entity, &layer});
            }
        }
    }
    std::ranges::stable_sort(stack, {}, [](Stacked one) { return one.layer->layer; });
    for (const Stacked one : stack) {
        draw_stacked(brush, game, one, blend);
    }
}

void draw_gauge(const Brush& brush, Rect gauge, float share, Colour colour) {
    brush.fill(gauge.grown(1), {14, 10, 22, 220});
    brush.fill(Rect::sized(gauge.min, {gauge.size().x * share, gauge.size().y}), colour);
}

void draw_health_bars(const Brush& brush, const Game& game, float blend) {
    for (const auto& [id, entity] : game.world.entities) {
        const std::vector<Vec2>& boxes = game.world.archetype_of(entity).hitboxes;
        if (!entity.health || !entity.health->visible || boxes.empty()) {
            continue;
        }
        const Actor* actor = game.world.actor_of(entity);
        const Vec2 back = actor != nullptr ? actor->walker.previous - actor->walker.feet
                                           : entity.previous - entity.position;
        const Vec2 top =
            rounded(game.world.position_of(entity) + back * (1 - blend) - boxes[0] / 2);
        const Rect gauge =
            Rect::sized(top - Vec2{0, 9}, {boxes[0].x, boxes[0].x > tile_size ? 4.0F : 2});
        const auto most = static_cast<float>(entity.health->most);
        draw_gauge(brush, gauge, static_cast<float>(entity.health->now) / most, {255, 96, 80});
        for (int notch = 1; notch < entity.health->most && gauge.size().x / most >= 4; ++notch) {
            brush.fill(
                Rect::sized(gauge.min + Vec2{gauge.size().x * static_cast<float>(notch) / most, 0},
                            {1, gauge.size().y}),
                {14, 10, 22});
        }
    }
}

} // namespace kladfall
