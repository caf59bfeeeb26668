#include "sim/blocks/machinery.hpp"

#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

/// The speed with which a motor heads for a travel. It slows down as it gets there.
float speed_toward(const Joint& joint, float top_speed, float left) {
    constexpr float easing = 8; // a second
    const float near_enough = joint.kind == JointKind::slider ? 0.25F : 0.003F;
    return std::abs(left) < near_enough ? 0 : std::clamp(left * easing, -top_speed, top_speed);
}

float wanted_speed(Joint& joint, const Motor& motor, float travel, bool on) {
    if (!joint.limits) {
        return on ? motor.speed : 0;
    }
    const auto [near_end, far_end] = motor.speed > 0
                                         ? std::pair(joint.limits->low, joint.limits->high)
                                         : std::pair(joint.limits->high, joint.limits->low);
    const float out = joint.returning ? near_end : far_end;
    const float speed = speed_toward(joint, std::abs(motor.speed), (on ? out : 0) - travel);
    if (motor.drive == Motor::Drive::back_and_forth && speed == 0 && ++joint.paused > motor.pause) {
        joint.paused = 0;
        joint.returning = !joint.returning;
    }
    return speed;
}

/// px/s, at a tile from a hinge, along a slider, or of a taut rope's load.
float speed_of(const Space& space, const Joint& joint) {
    const Pose moving = space.pose_of(joint.moving);
    const Pose base = space.pose_of(joint.base);
    const Pose moved_from = space.pose_of(joint.moving, 0);
    const Pose base_from = space.pose_of(joint.base, 0);
    if (joint.kind == JointKind::hinge) {
        return std::abs(moving.angle - base.angle - moved_from.angle + base_from.angle) *
               tile_size / tick_seconds;
    }
    const float speed =
        length(moving.position - base.position - moved_from.position + base_from.position) /
        tick_seconds;
    const float creaking = joint.load > 0 ? speed / 6 : 0;
    return is_flexible(joint.kind) ? creaking : speed;
}

} // namespace

void drive_motors(Space& space, std::span<const Circuit> circuits, Tick now) {
    constexpr float ticks_to_top_speed = 10;
    for (const auto& [id, known] : space.joints()) {
        if (!known.motor) {
            continue;
        }
        const Motor& motor = *known.motor;
        Joint& joint = space.joint(id);
        const bool on = motor.drive != Motor::Drive::link || circuits[motor.link].is_on(now);
        const float most = std::abs(motor.speed) / ticks_to_top_speed;
        joint.motor_speed = std::clamp(wanted_speed(joint, motor, space.travel_of(joint), on),
                                       joint.motor_speed - most, joint.motor_speed + most);
    }
}

std::vector<JointId> wear_joints(Space& space) {
    constexpr float smoothing = 0.1F;
    constexpr float ticks_at_its_strength = 40;
    constexpr float worst_strain = 4;
    constexpr float ticks_to_recover = 10 * ticks_per_second;
    std::vector<JointId> worn_through;
    for (const auto& [id, known] : space.joints()) {
        if (!known.strength) {
            continue;
        }
        const float share = std::min(known.load / *known.strength, 3 * worst_strain);
        Joint& joint = space.joint(id);
        joint.strain = std::lerp(joint.strain, share, smoothing);
        joint.fatigue = joint.strain > 1 ? joint.fatigue + std::min(joint.strain, worst_strain) /
                                                               ticks_at_its_strength
                                         : std::max(joint.fatigue - 1 / ticks_to_recover, 0.0F);
        if (joint.fatigue >= 1) {
            worn_through.push_back(id);
        }
    }
    return worn_through;
}

void emit_joint_events(const Space& space, Tick now, Events& events) {
    constexpr Tick beat = 14;
    constexpr float least_speed = 8;
    if (now % beat != 0) {
        return;
    }
    for (const bool straining : {false, true}) {
        std::map<JointKind, std::pair<float, Vec2>> busiest;
        for (const auto& [id, joint] : space.joints()) {
            const float effort =
                straining ? joint.strain - visible_strain : speed_of(space, joint) - least_speed;
            if (effort > 0 && effort > busiest[joint.kind].first) {
                busiest[joint.kind] = {effort, space.pose_of(joint.moving).position};
            }
        }
        for (const auto& [kind, work] : busiest) {
            if (!straining || now % (2 * beat) == 0) {
                events.emplace_back(event::JointWorked{work.second, kind, straining});
            }
        }
    }
}

} // namespace kladfall
