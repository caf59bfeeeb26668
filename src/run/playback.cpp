#include "run/playback.hpp"

namespace kladfall {

Playback::Playback(Replay replay, EffectSettings settings)
    : replay_(std::move(replay)),
      attempt_(std::make_shared<Attempt>(replay_.scenario, settings, replay_.script)) {}

bool Playback::skip() {
    World& world = attempt_->game.world;
    const std::optional<Inputs> inputs = attempt_->player.next(world);
    if (!inputs) {
        if (!first_difference_ && tick() < length()) {
            first_difference_ = tick() + 1;
        }
        world.events.clear();
        return false;
    }
    attempt_->skip(*inputs);
    if (!first_difference_ && !replay_.matches(world)) {
        first_difference_ = tick();
    }
    return true;
}

bool Playback::step() {
    const bool moved = skip();
    attempt_->game.effects.step(attempt_->game.world, attempt_->game.settings);
    return moved;
}

} // namespace kladfall
