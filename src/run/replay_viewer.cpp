#include "run/replay_viewer.hpp"

namespace kladfall {

ReplayViewer::ReplayViewer(const Replay& replay, EffectSettings settings)
    : ahead_(replay, settings), shown_(std::make_shared<Attempt>(replay.scenario, settings)) {
    history_.remember(ahead_.attempt()->game.world);
}

bool ReplayViewer::run_ahead() {
    ahead_ended_ = ahead_ended_ || !ahead_.skip();
    if (!ahead_ended_) {
        history_.remember(ahead_.attempt()->game.world);
    }
    return !ahead_ended_;
}

bool ReplayViewer::advance() {
    Game& game = shown_->game;
    const Tick next = game.world.tick + 1;
    if (next > ready() && !run_ahead()) {
        game.world.events.clear();
        game.effects.step(game.world, game.settings);
        return false;
    }
    kladfall::step(game.world, ahead_.attempt()->recording.inputs_of(next));
    const World& truth =
        next == ready() ? ahead_.attempt()->game.world : history_.at_or_before(next);
    if (!exact_ && truth.tick == next && state_hash(truth) != state_hash(game.world)) {
        Events events = std::move(game.world.events);
        game.world = truth;
        game.world.events = std::move(events);
    } else if (next < ready()) {
        game.world.outcome = Outcome::playing; // a copy that has drifted must not end the level
    }
    game.effects.step(game.world, game.settings);
    shown_->camera.follow(game.world);
    return true;
}

void ReplayViewer::jump_near(Tick target) {
    constexpr Tick run_up =
        ticks_per_second / 2; // with the effects, so that the picture is not bare
    Game& game = shown_->game;
    const World& copy = history_.at_or_before(target - run_up);
    if (target < game.world.tick || copy.tick > game.world.tick + ticks_per_second) {
        game.world = copy;
        game.catch_up_effects();
        shown_->camera = Camera(game.world);
        exact_ = false;
    }
}

void ReplayViewer::work(const MustStop& must_stop) {
    while (target_ && ready() < *target_ && run_ahead()) {
        if (must_stop()) {
            return;
        }
    }
    if (target_) {
        const Tick target = std::min(*target_, ready());
        jump_near(target);
        while (shown_->game.world.tick < target && advance() && !must_stop()) {
        }
        target_ = shown_->game.world.tick < target ? target_ : std::nullopt;
    }
    while (!must_stop() && run_ahead()) {
    }
}

bool ReplayViewer::step() {
    return !seeking() && advance();
}

std::optional<Tick> ReplayViewer::first_difference() const {
    const std::optional<Tick> tick = ahead_.first_difference();
    return tick && *tick <= shown_->game.world.tick + 1 ? tick : std::nullopt;
}

std::pair<std::shared_ptr<Attempt>, History> ReplayViewer::hand_over() {
    const World& copy = history_.recall(shown_->game.world.tick);
    shown_->recording = ahead_.attempt()->recording;
    shown_->rewind_to(copy);
    shown_->just_rewound = copy.tick > 0; // so it earns no time medal
    return {shown_, std::move(history_)};
}

} // namespace kladfall
