#pragma once

#include "sim/world.hpp"

namespace kladfall {

/// The point that a scrolling arena is shown around. It follows the runner, and leans toward a
/// second runner, or GBot while that is being flown, but never so far that the runner leaves.
class Camera {
public:
    /// With a `viewer`, it follows that player alone.
    explicit Camera(const World& world, std::optional<std::size_t> viewer = {});

    /// Once a tick.
    void follow(const World& world);
    [[nodiscard]] Vec2 focus(float blend) const { return lerp(previous_, focus_, blend); }

private:
    [[nodiscard]] Vec2 target(const World& world) const;

    std::optional<std::size_t> viewer_;
    Tick flown_until_ = 0;
    Vec2 focus_;
    Vec2 previous_;
};

} // namespace kladfall
