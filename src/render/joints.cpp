#include "render/backdrop.hpp"
#include "render/sheets.hpp"
#include "render/sprites.hpp"
#include "sim/blocks/machinery.hpp"

#include <cmath>

namespace kladfall {
namespace {

using sheet::Cord;
using sheet::Fitting;

int sixteenths(float angle) {
    return static_cast<int>(std::lround(angle / (pi / 8)));
}

/// Calls `stamp(number, point, heading)` at even steps along a line, wherever that is in view.
template <typename Stamp>
void along(const Brush& brush, std::span<const Vec2> line, float step, Stamp stamp) {
    const Rect view = brush.view().grown(8);
    int number = 0;
    float behind = 0; // px, before this stretch
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const Vec2 stretch = line[i + 1] - line[i];
        for (; static_cast<float>(number) * step <= behind + length(stretch); ++number) {
            const float ahead = static_cast<float>(number) * step - behind;
            if (const Vec2 point = line[i] + normalised(stretch) * ahead; view.contains(point)) {
                stamp(number, point, sixteenths(std::atan2(stretch.y, stretch.x)));
            }
        }
        behind += length(stretch);
    }
}

void draw_cord(const Brush& brush, const Arena& arena, std::span<const Vec2> line, JointKind kind,
               bool straining, Colour tint) {
    const bool rope = kind == JointKind::rope;
    along(brush, line, rope ? 4 : 6, [&](int number, Vec2 point, int heading) {
        const Cord twist = straining ? Cord::frayed_rope : Cord::rope;
        const Cord link = number % 2 == 0 ? Cord::link_face : Cord::link_edge;
        if (!arena.solid(cell_at(point))) {
            brush.draw_centred(sheet::cord(rope ? twist : link, heading), point, {tint});
        }
    });
}

/// A joint that strains trembles, and glows the more the nearer it is to its strength.
void draw_fitting(const Brush& brush, const Game& game, const Joint& joint, const Sprite& sprite,
                  Vec2 point) {
    const float heat =
        std::clamp((joint.strain - visible_strain) / (1 - visible_strain), 0.0F, 1.0F);
    point.x += heat > 0 && game.effects.clock / 3 % 2 == 0 ? 1 : 0;
    if (heat > 0) {
        draw_glow(brush, point, 22, Colour{255, 110, 50}.faded(0.3F + 0.5F * heat));
    }
    brush.draw_centred(sprite, point);
    if (heat > 0) {
        brush.draw_centred(sheet::fitting(Fitting::strain), point,
                           {Colour{}.faded(0.4F + 0.6F * heat)});
    }
}

void draw_flexible(const Brush& brush, const Game& game, JointId id, const Joint& joint,
                   float blend) {
    const Space& space = game.world.blocks.space();
    const Vec2 from = space.pose_of(joint.moving, blend).position;
    const Vec2 to = space.pose_of(joint.base, blend).position;
    const bool straining = joint.strain > visible_strain;
    const Vec2 quiver = straining ? perpendicular(normalised(to - from)) *
                                        (game.effects.clock / 2 % 2 == 0 ? 1.0F : -1.0F)
                                  : Vec2{};
    draw_cord(brush, game.world.arena, rope_curve(from, to, game.effects.ropes.sag(id) + quiver),
              joint.kind, straining, {});
    draw_fitting(brush, game, joint, sheet::fitting(Fitting::eye_bolt), from);
    draw_fitting(brush, game, joint,
                 sheet::fitting(joint.base.body ? Fitting::eye_bolt : Fitting::wall_plate), to);
}

} // namespace

void draw_rails_and_strands(const Brush& brush, const Game& game, float blend) {
    const Space& space = game.world.blocks.space();
    for (const auto& [id, joint] : space.joints()) {
        if (joint.kind != JointKind::slider || !joint.limits) {
            continue;
        }
        const Pose base = space.pose_of(joint.base, blend);
        const std::array ends{base.position, base.to_world(joint.axis * joint.limits->high)};
        along(brush, ends, 6, [&](int /*number*/, Vec2 point, int heading) {
            brush.draw_centred(sheet::cord(Cord::rail, heading), point);
        });
        for (const Vec2 end : ends) {
            brush.draw_centred(sheet::fitting(Fitting::rail_stop), end);
        }
    }
    for (const Ropes::Strand& strand : game.effects.ropes.strands()) {
        const float seconds_left = to_seconds(Ropes::Strand::lifetime - strand.age);
        draw_cord(brush, game.world.arena, strand.points, strand.kind, false,
                  Colour{}.faded(std::min(seconds_left, 1.0F)));
    }
}

void draw_joints(const Brush& brush, const Game& game, float blend) {
    constexpr float cog_radius = 7;
    const Space& space = game.world.blocks.space();
    for (const auto& [id, joint] : space.joints()) {
        if (is_flexible(joint.kind)) {
            draw_flexible(brush, game, id, joint, blend);
            continue;
        }
        const Pose pose = space.pose_of(joint.moving, blend);
        const bool slides = joint.kind == JointKind::slider;
        const Sprite axle =
            sheet::axle(joint.motor.has_value(),
                        sixteenths(slides ? space.travel_of(joint) / cog_radius : pose.angle));
        draw_fitting(brush, game, joint,
                     slides && !joint.motor ? sheet::fitting(Fitting::carriage) : axle,
                     pose.position);
        if (joint.motor && joint.motor->drive == Motor::Drive::link) {
            brush.draw_centred(sheet::emblem(joint.motor->link), pose.position + Vec2{16, 0});
        }
    }
}

} // namespace kladfall
