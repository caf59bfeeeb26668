#include "script/script_player.hpp"

#include <fmt/format.h>

namespace kladfall {

std::optional<Inputs> ScriptPlayer::next(const World& world) {
    for (; !failure_ && step_ < script_.steps.size(); ++step_, waited_ = 0, autopilot_.reset()) {
        const script::Step& step = script_.steps[step_];
        const bool playing = world.outcome == Outcome::playing;
        const bool expects = std::holds_alternative<script::Expect>(step.action);
        if (!playing && !expects) {
            continue;
        }
        autopilot_.steer((step.player + first_player_) % max_runners);
        const StepResult advice = std::visit(
            [&](const auto& action) { return autopilot_.next(action, world); }, step.action);
        if (const auto* inputs = std::get_if<Inputs>(&advice)) {
            return *inputs;
        }
        if (const auto* failed = std::get_if<StepFailed>(&advice)) {
            if (playing && expects && waited_++ < patience_) {
                return Inputs{};
            }
            failure_ = {script_.file, step.position,
                        fmt::format("{} (tick {})", failed->why, world.tick)};
        }
    }
    return std::nullopt;
}

} // namespace kladfall
