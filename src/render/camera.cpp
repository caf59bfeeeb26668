#include "render/camera.hpp"

namespace kladfall {

Camera::Camera(const World& world) : focus_(target(world)), previous_(focus_) {}

Vec2 Camera::target(const World& world) const {
    const Vec2 gbot = world.gbots.empty() ? world.arena.bounds().centre() : world.gbots[0].position;
    if (world.runners.empty()) {
        return gbot;
    }
    const bool first_is_out = world.runners[0].lives_left() == 0;
    const Vec2 runner = (first_is_out ? world.runners.back() : world.runners[0]).walker.centre();
    const Runner& partner = world.runners.back();
    const Vec2 between = partner.lives_left() > 0 ? (runner + partner.walker.centre()) / 2 : runner;
    constexpr Vec2 most_lean{14 * tile_size, 8 * tile_size};
    return Rect::around(runner, most_lean).nearest_to(world.tick < flown_until_ ? gbot : between);
}

void Camera::follow(const World& world) {
    constexpr float ease = 0.08F;
    if (!world.gbots.empty() && world.gbots[0].position != world.gbots[0].previous) {
        flown_until_ = world.tick + ticks_per_second;
    }

    previous_ = focus_;
    focus_ = lerp(focus_, target(world), ease);
}

} // namespace kladfall
