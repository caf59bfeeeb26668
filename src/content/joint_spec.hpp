#pragma once

#include "base/random.hpp"
#include "base/units.hpp"
#include "base/vec2.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace kladfall {

enum class JointKind : std::uint8_t { hinge, slider, rope, chain };
inline constexpr std::array<std::string_view, 4> joint_kind_names{"hinge", "slider", "rope",
                                                                  "chain"};

/// A rope or a chain, which has two ends and goes slack.
[[nodiscard]] constexpr bool is_flexible(JointKind kind) {
    return kind == JointKind::rope || kind == JointKind::chain;
}

/// What drives a hinge or a slider.
struct Motor {
    enum class Drive : std::uint8_t { always, back_and_forth, link };
    static constexpr std::array<std::string_view, 3> drive_names{"always", "back_and_forth",
                                                                 "link"};

    Drive drive = Drive::always;
    float speed = 0;            ///< px/s toward a slider's far end, or radians/s clockwise
    std::optional<float> power; ///< kg that it can lift; if absent, its own load and a tonne more
    Tick pause = ticks_per_second; ///< at each end of a trip back and forth
    std::size_t link = 0;          ///< an index of the level's links

    bool operator==(const Motor&) const = default;
};

/// A joint as a level or an order places it. It takes the blocks that lie at its points.
struct JointSpec {
    JointKind kind = JointKind::hinge;
    Vec2 at;                            ///< px
    Vec2 to;                            ///< the far end; a hinge has none
    std::optional<float> length;        ///< px, of a rope or a chain that starts slack
    std::optional<Range<float>> limits; ///< radians, of a hinge, from where it starts
    std::optional<float> strength;      ///< kg that can hang from it
    std::optional<Motor> motor;

    bool operator==(const JointSpec&) const = default;
};

inline constexpr float usual_hinge_speed = 45; ///< degrees a second, of a motor
inline constexpr std::size_t max_joints = 500;
inline constexpr float shortest_joint = tile_size / 8; ///< px between its two ends

} // namespace kladfall
