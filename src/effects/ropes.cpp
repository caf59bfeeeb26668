#include "effects/ropes.hpp"

#include "physics/buoyancy.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// Verlet integration. Each point then follows the one before it, so the strand never stretches.
void swing(Ropes::Strand& strand, const World& world) {
    constexpr float kept = 0.97F;
    constexpr Vec2 fall{0, gravity * tick_seconds * tick_seconds};
    const Space& space = world.blocks.space();
    const bool tied = !strand.tie.body || space.find(*strand.tie.body) != nullptr;
    const std::vector<Vec2> earlier = std::exchange(strand.previous, strand.points);
    for (std::size_t i = 0; i < strand.points.size(); ++i) {
        Vec2& point = strand.points[i];
        const Vec2 moved = point + (point - earlier[i]) * kept + fall;
        point = world.arena.solid(cell_at(moved)) ? point : moved;
    }
    strand.points[0] = tied ? space.pose_of(strand.tie).position : strand.points[0];
    for (std::size_t i = 1; i < strand.points.size(); ++i) {
        const Vec2 link = strand.points[i] - strand.points[i - 1];
        strand.points[i] =
            strand.points[i - 1] + normalised(link) * std::min(length(link), strand.spacing);
    }
}

} // namespace

void Ropes::part(const event::JointSnapped& snapped, const Belly& belly) {
    const RopeCurve curve = rope_curve(snapped.moving, snapped.base, belly.sag);
    const auto last = std::ssize(curve) - 1;
    const auto cut =
        std::clamp<std::ptrdiff_t>(std::lround(snapped.share * static_cast<float>(last)), 0, last);
    const float spacing = belly.joint.length / static_cast<float>(last);
    const std::vector<Vec2> lower(curve.begin(), curve.begin() + cut + 1);
    const std::vector<Vec2> upper(curve.rbegin(), curve.rend() - cut);
    strands_.push_back({snapped.kind, belly.joint.moving, spacing, lower, lower});
    strands_.push_back({snapped.kind, belly.joint.base, spacing, upper, upper});
}

void Ropes::step(const World& world) {
    constexpr float stiffness = 0.06F;
    constexpr float kept = 0.92F;
    const Space& space = world.blocks.space();
    for (const Event& any : world.events) {
        if (const auto* snapped = std::get_if<event::JointSnapped>(&any);
            snapped != nullptr && bellies_.contains(snapped->id)) {
            part(*snapped, bellies_.at(snapped->id));
        }
    }
    std::erase_if(bellies_,
                  [&](const auto& entry) { return !space.joints().contains(entry.first); });

    for (const auto& [id, joint] : space.joints()) {
        if (!is_flexible(joint.kind)) {
            continue;
        }
        const Vec2 from = space.pose_of(joint.moving).position;
        const Vec2 to = space.pose_of(joint.base).position;
        const Vec2 middle = (from + to) / 2;
        const Vec2 resting = sag_of(from, to, joint.length);
        Belly& belly = bellies_.try_emplace(id, Belly{.place = middle + resting}).first->second;
        belly.joint = joint;
        belly.velocity = belly.velocity * kept + (middle + resting - belly.place) * stiffness;
        const Vec2 lag = belly.place + belly.velocity - middle;
        belly.sag = normalised(lag) * std::min(length(lag), resting.y + 1);
        belly.place = middle + belly.sag;
    }

    for (Strand& strand : strands_) {
        ++strand.age;
        swing(strand, world);
    }
    std::erase_if(strands_, [](const Strand& strand) { return strand.age >= Strand::lifetime; });
}

Vec2 Ropes::sag(JointId id) const {
    return bellies_.contains(id) ? bellies_.at(id).sag : Vec2{};
}

} // namespace kladfall
