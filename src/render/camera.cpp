#include "render/camera.hpp"

namespace kladfall {

Camera::Camera(const World& world) : focus_(target(world)), previous_(focus_) {}

Vec2 Camera::target(const World& world) const {
    const Vec2 gbot = world.gbot ? world.gbot->position : world.arena.bounds().centre();
    if (world.runners.empty()) {
        return gbot;
    }
    const Vec2 runner = world.runners[0].walker.centre();
    constexpr Vec2 most_lean{11 * tile_size, 7 * tile_size};
    return world.tick < flown_until_ ? Rect::around(runner, most_lean).nearest_to(gbot) : runner;
}

void Camera::follow(const World& world) {
    constexpr float ease = 0.08F;
    if (world.gbot && world.gbot->position != world.gbot->previous) {
        flown_until_ = world.tick + ticks_per_second;
    }
    previous_ = focus_;
    focus_ = lerp(focus_, target(world), ease);
}

} // namespace kladfall
