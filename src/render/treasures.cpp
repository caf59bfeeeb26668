#include "render/backdrop.hpp"
#include "render/sheets.hpp"
#include "render/sprites.hpp"

#include <cmath>
#include <map>

namespace kladfall {
namespace {

using sheet::Fitting;

/// A slow pulse, so that it catches the eye on any picture.
void draw_gleam(const Brush& brush, const Game& game, Vec2 point, Colour colour) {
    const float pulse = std::sin(static_cast<float>(game.effects.ambient_clock() % 120) * pi / 60);
    draw_glow(brush, point, 26, colour.faded(0.45F + 0.2F * pulse));
}

/// One for each structure, in the middle of its precious members.
void draw_gems(const Brush& brush, const Game& game, float blend) {
    const Space& space = game.world.blocks.space();
    std::map<BodyId, std::pair<Vec2, float>> sums;
    for (const Body* body : space.near(brush.view().grown(4 * tile_size))) {
        if (body->fragment.precious) {
            auto& [places, count] = sums[space.moving_with(*body)[0]];
            places += lerp(body->previous, body->motion.pose, blend).position;
            ++count;
        }
    }
    for (const auto& [first, sum] : sums) {
        draw_gleam(brush, game, sum.first / sum.second, {255, 110, 170});
        brush.draw_centred(sheet::fitting(Fitting::gem), sum.first / sum.second);
    }
}

} // namespace

void draw_treasures(const Brush& brush, const Game& game, float blend) {
    draw_gems(brush, game, blend);
    for (const Find& find : game.world.finds) {
        if (!find.in_play()) {
            continue;
        }
        const Vec2 point = lerp(find.previous, find.position, blend);
        const bool key = find.kind == FindKind::key;
        draw_gleam(brush, game, point, {255, 210, 100});
        if (find.state == Find::State::inlaid) {
            brush.draw_centred(sheet::fitting(key ? Fitting::key_inlay : Fitting::gold_inlay),
                               point);
        } else {
            brush.draw_centred(
                key ? sheet::key
                    : sheet::coin(static_cast<int>(game.effects.ambient_clock() / 6 % 6)),
                point);
        }
    }
}

void draw_signposts(const Brush& brush, const Level& level) {
    for (const Sign& sign : level.signs) {
        brush.draw(sheet::signpost, sign.corner);
    }
}

} // namespace kladfall
