#include "render/camera.hpp"

namespace kladfall {

Camera::Camera(const World& world, std::optional<std::size_t> viewer)
    : viewer_(viewer), focus_(target(world)), previous_(focus_) {}

Vec2 Camera::target(const World& world) const {
    const std::size_t own = viewer_.value_or(0);
    const Vec2 gbot =
        own < world.gbots.size() ? world.gbots[own].position : world.arena.bounds().centre();
    if (own >= world.runners.size()) {
        return gbot;
    }
    const Runner& partner = viewer_ ? world.runners[own] : world.runners.back();
    const Vec2 runner =
        (world.runners[own].lives_left() == 0 ? partner : world.runners[own]).walker.centre();

    const Vec2 between = partner.lives_left() > 0 ? (runner + partner.walker.centre()) / 2 : runner;
    constexpr Vec2 most_lean{14 * tile_size, 8 * tile_size};
    return Rect::around(runner, most_lean).nearest_to(world.tick < flown_until_ ? gbot : between);
}

void Camera::follow(const World& world) {
    constexpr float ease = 0.08F;
    if (const std::size_t own = viewer_.value_or(0);
        own < world.gbots.size() && world.gbots[own].position != world.gbots[own].previous) {
        flown_until_ = world.tick + ticks_per_second;
    }

    previous_ = focus_;
    focus_ = lerp(focus_, target(world), ease);
}

} // namespace kladfall
