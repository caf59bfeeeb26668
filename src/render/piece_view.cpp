#include "render/piece_view.hpp"

#include <cmath>

namespace kladfall {
namespace {

/// A block at rest sinks a fraction of a pixel into its floor, which must not smear its picture.
float steadied(float angle, float size) {
    const float upright = nearest_right_angle(angle);
    return std::abs(angle - upright) * size < 0.25F ? upright : angle;
}

} // namespace

float PieceView::settled_at(const Fragment& fragment, Tick age) {
    constexpr Tick steps = 2; // each means painting it anew
    return fragment.lineage.bits == 0
               ? 1
               : static_cast<float>(std::min(age * steps / settling_ticks, steps)) / steps;
}

PieceView PieceView::of(const Fragment& fragment, Pose pose, Tick age) {
    return {&fragment,
            {pose.position, steadied(pose.angle, fragment.size())},
            settled_at(fragment, age)};
}

PieceView PieceView::of(const Space& space, const Body& block, float blend) {
    const Pose pose = lerp(block.previous, block.motion.pose, blend);
    PieceView view = of(block.fragment, pose, space.age_of(block));
    view.block = &block;
    view.pose.angle =
        block.member ? steadied(pose.angle, 3 * space.bulk_of(block).size()) : view.pose.angle;
    return view;
}

} // namespace kladfall
