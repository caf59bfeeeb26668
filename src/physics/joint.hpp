#pragma once

#include "physics/body.hpp"

namespace kladfall {

/// Never reused within one world. A level's joints count from 0, in its order.
enum class JointId : std::uint32_t {};

/// A joint in a physics world. Its travel is how far a hinge has turned, in radians, or a slider
/// has moved, in px.
struct Joint {
    JointKind kind = JointKind::hinge;
    Attachment moving;    ///< always on a block
    Attachment base;      ///< a rope's other end, or where `moving` is at a travel of 0
    Vec2 axis;            ///< of a slider, in the base's frame
    float rest_angle = 0; ///< of the moving block less that of the base, at the start
    float length = 0;     ///< px, of a rope or a chain
    std::optional<Range<float>> limits; ///< of its travel
    std::optional<float> strength;      ///< kg
    std::optional<Motor> motor;

    float motor_speed = 0;  ///< that the next step is to reach, in travel a second
    bool returning = false; ///< its motor is on its way back
    Tick paused = 0;        ///< ticks for which its motor has stood at an end
    float load = 0;         ///< kg: what the last step made it carry
    float strain = 0;       ///< the load as a share of its strength, smoothed
    float fatigue = 0;      ///< it snaps at 1

    [[nodiscard]] bool holds(BodyId id) const { return moving.body == id || base.body == id; }
};

using Joints = std::map<JointId, Joint>;

} // namespace kladfall
