#pragma once

#include "run/attempt.hpp"

namespace kladfall {

/// A replay being played from its start, and checked against its record.
class Playback {
public:
    Playback(Replay replay, EffectSettings settings);

    /// False at the end, where only the effects move on. A run that differs from its record plays
    /// on by the same buttons.
    bool step();
    /// The same without the effects, which is far quicker.
    bool skip();
    void skip_to_the_end() {
        while (skip()) {
        }
    }

    [[nodiscard]] const std::shared_ptr<Attempt>& attempt() const { return attempt_; }
    [[nodiscard]] Tick tick() const { return attempt_->game.world.tick; }
    [[nodiscard]] Tick length() const { return replay_.length(); }
    /// The first tick at which the run was not as recorded, once that has been reached.
    [[nodiscard]] std::optional<Tick> first_difference() const { return first_difference_; }

private:
    Replay replay_;
    std::shared_ptr<Attempt> attempt_;
    std::optional<Tick> first_difference_;
};

} // namespace kladfall
