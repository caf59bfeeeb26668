#pragma once

#include "game/history.hpp"
#include "run/playback.hpp"
#include "solver/route.hpp"

namespace kladfall {

/// A replay that can be sent to any of its ticks at once.
///
/// Box2D cannot go back exactly. So one exact run goes ahead, a slice in each frame, and leaves
/// copies of its world. What is shown starts from such a copy, and is put right at each later one.
class ReplayViewer {
public:
    ReplayViewer(const Replay& replay, EffectSettings settings);

    /// Once a frame: goes on with a seek, and with the run ahead.
    void work(const MustStop& must_stop);
    /// One tick on. False during a seek, and at the end, where only the effects move on.
    bool step();
    /// `work` carries it out.
    void seek(Tick target) { target_ = std::clamp<Tick>(target, 0, length()); }

    [[nodiscard]] const std::shared_ptr<Attempt>& shown() const { return shown_; }
    [[nodiscard]] bool seeking() const { return target_.has_value(); }
    /// Where it is, or is about to be.
    [[nodiscard]] Tick position() const { return target_.value_or(shown_->game.world.tick); }
    [[nodiscard]] Tick length() const { return ahead_.length(); }
    /// How far the run ahead has come.
    [[nodiscard]] Tick ready() const { return ahead_.tick(); }
    [[nodiscard]] const std::vector<Landmark>& landmarks() const { return history_.landmarks(); }
    /// The first tick that was not as recorded, once that has been shown.
    [[nodiscard]] std::optional<Tick> first_difference() const;

    /// The run so far, for a player to go on with, and its history. The viewer is spent then.
    [[nodiscard]] std::pair<std::shared_ptr<Attempt>, History> hand_over();

private:
    bool run_ahead();
    bool advance();
    void jump_near(Tick target);

    Playback ahead_;
    History history_;
    std::shared_ptr<Attempt> shown_;
    std::optional<Tick> target_;
    bool ahead_ended_ = false;
    bool exact_ = true; ///< what is shown has never been a copy
};

} // namespace kladfall
