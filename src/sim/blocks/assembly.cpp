#include "sim/blocks/assembly.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// px by which a point is inside a block. It is negative outside.
float depth_in(const Body& body, Vec2 point) {
    const float distance = distance_to_outline(body.world_outline, point);
    return contains(body.world_outline, point) ? distance : -distance;
}

/// The blocks at a point, the deepest first. Of two that are as deep, the newer comes first.
std::vector<const Body*> blocks_holding(const Space& space, Vec2 point, float reach) {
    std::vector<const Body*> blocks = space.near(Rect{point, point}.grown(reach));
    std::erase_if(blocks, [&](const Body* body) { return depth_in(*body, point) < -reach; });
    std::ranges::reverse(blocks);
    std::ranges::stable_sort(blocks, std::greater(),
                             [&](const Body* body) { return std::round(depth_in(*body, point)); });
    return blocks;
}

std::optional<Joint> flexible_joint(const Space& space, const JointSpec& spec) {
    const Body* one = block_holding(space, spec.at);
    const Body* other = block_holding(space, spec.to);
    Joint joint{spec.kind, Attachment::on(one, spec.at), Attachment::on(other, spec.to)};
    if (one == other) {
        return std::nullopt;
    }
    if (one == nullptr) {
        std::swap(joint.moving, joint.base);
    }
    joint.length = spec.length.value_or(length(spec.to - spec.at));
    return joint;
}

std::optional<Joint> rigid_joint(const Space& space, const JointSpec& spec) {
    std::vector<const Body*> blocks = blocks_holding(space, spec.at, attaching_slack);
    std::ranges::stable_partition(
        blocks, [](const Body* body) { return body->mobility == Mobility::free; });
    if (blocks.empty()) {
        return std::nullopt;
    }
    const Body& moving = *blocks[0];
    const auto second =
        std::ranges::find_if(blocks, [&](const Body* body) { return !body->moves_with(moving); });
    const Body* base = second != blocks.end() ? *second : nullptr;
    const float base_angle = base != nullptr ? base->motion.pose.angle : 0;

    Joint joint{spec.kind, Attachment::on(&moving, spec.at), Attachment::on(base, spec.at)};
    joint.rest_angle = moving.motion.pose.angle - base_angle;
    joint.limits = spec.limits;
    joint.motor = spec.motor;
    if (spec.kind == JointKind::slider) {
        joint.axis = rotated(normalised(spec.to - spec.at), -base_angle);
        joint.limits = {0, length(spec.to - spec.at)};
    }
    // One that starts at an end of its trips begins with its pause.
    joint.returning = joint.motor && joint.limits &&
                      joint.motor->drive == Motor::Drive::back_and_forth &&
                      (joint.motor->speed > 0 ? joint.limits->low : joint.limits->high) == 0;
    return joint;
}

} // namespace

const Body* block_holding(const Space& space, Vec2 point, float reach) {
    const std::vector<const Body*> blocks = blocks_holding(space, point, reach);
    return blocks.empty() ? nullptr : blocks[0];
}

std::optional<Joint> joint_for(const Space& space, const JointSpec& spec) {
    std::optional<Joint> joint =
        is_flexible(spec.kind) ? flexible_joint(space, spec) : rigid_joint(space, spec);
    if (joint) {
        joint->strength = spec.strength;
    }
    return joint;
}

std::optional<Attachment> after_splits(const Space& space, Attachment attachment,
                                       const Events& events) {
    const auto is_held = [&] {
        return !attachment.body || space.find(*attachment.body) != nullptr;
    };
    for (auto next = events.begin(); !is_held(); ++next) {
        if (next == events.end()) {
            return std::nullopt;
        }
        if (const BrokenBlock* block = broken_block(*next);
            block != nullptr && block->id == attachment.body) {
            attachment = hand_down(attachment.point, block->parent.fragment, block->children,
                                   block->first_child)
                             .value_or(attachment);
        }
    }
    return attachment;
}

} // namespace kladfall
