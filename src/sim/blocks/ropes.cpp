#include "sim/blocks/ropes.hpp"

#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

constexpr auto rope_stretches = static_cast<float>(RopeCurve().size() - 1);

std::optional<RopeHit> first_touch(JointId id, const RopeCurve& curve, Rect box, Vec2 move) {
    constexpr float half_thickness = 2;
    std::optional<RopeHit> earliest;
    for (std::size_t i = 0; i + 1 < curve.size(); ++i) {
        const Vec2 along = curve.at(i + 1) - curve.at(i);
        const Vec2 side =
            perpendicular(along == Vec2{} ? Vec2{1, 0} : normalised(along)) * half_thickness;
        const std::array strip{curve.at(i) - side, curve.at(i + 1) - side, curve.at(i + 1) + side,
                               curve.at(i) + side};
        const std::optional<SweepHit> hit =
            along == Vec2{} ? std::nullopt : sweep(box, move, strip, 0);
        if (hit && (!earliest || hit->fraction < earliest->fraction)) {
            earliest = {id, (static_cast<float>(i) + 0.5F) / rope_stretches, hit->fraction};
        }
    }
    return earliest;
}

} // namespace

Vec2 sag_of(Vec2 from, Vec2 to, float rope_length) {
    // Box2D holds a rope's length only to a fraction of a pixel, which would show as a slight sag.
    constexpr float play = 0.5F;
    // A parabola with this depth is within a few per cent of the length, from taut to folded.
    const float taut = rope_length - play;
    return {0, 0.45F * std::sqrt(std::max(taut * taut - dot(to - from, to - from), 0.0F))};
}

RopeCurve rope_curve(Vec2 from, Vec2 to, Vec2 sag) {
    RopeCurve curve;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const float share = static_cast<float>(i) / rope_stretches;
        curve.at(i) = lerp(from, to, share) + sag * (4 * share * (1 - share));
    }
    return curve;
}

RopeCurve rope_curve(const Space& space, const Joint& rope) {
    const Vec2 from = space.pose_of(rope.moving).position;
    const Vec2 to = space.pose_of(rope.base).position;
    return rope_curve(from, to, sag_of(from, to, rope.length));
}

std::vector<RopeHit> ropes_met(const Space& space, Rect box, Vec2 move) {
    std::vector<RopeHit> hits;
    for (const auto& [id, joint] : space.joints()) {
        if (joint.kind != JointKind::rope) {
            continue;
        }
        const RopeCurve curve = rope_curve(space, joint);
        const bool near = bounds(curve).grown(4).overlaps(box.swept(move));
        if (const std::optional<RopeHit> hit =
                near ? first_touch(id, curve, box, move) : std::nullopt) {
            hits.push_back(*hit);
        }
    }
    std::ranges::stable_sort(hits, {}, &RopeHit::fraction);
    return hits;
}

} // namespace kladfall
