#pragma once

#include "render/viewport.hpp"
#include "run/attempt.hpp"

namespace kladfall {

/// While a player plans, the arena makes room for the sidebar, and can be panned. It glides back
/// once they play.
class PlanningView {
public:
    explicit PlanningView(bool planning) : ticks_(planning ? glide_ticks : 0) {}

    /// Once a tick.
    void follow(bool planning) {
        ticks_ = std::clamp(ticks_ + (planning ? 1 : -1), 0, glide_ticks);
        look_at_ = ticks_ > 0 ? look_at_ : std::nullopt;
    }

    /// By arena pixels.
    void pan(Vec2 output, const Attempt& attempt, Vec2 by) {
        if (by != Vec2{}) {
            look_at_ = beside(output, attempt, 1).focus + by;
        }
    }

    /// From 0 in play to 1 in planning.
    [[nodiscard]] float share() const {
        const float linear = static_cast<float>(ticks_) / glide_ticks;
        return linear * linear * (3 - (2 * linear));
    }

    [[nodiscard]] Viewport viewport(Vec2 output, const Attempt& attempt, float blend) const {
        const Viewport playing =
            Viewport::fit(output, attempt.game.world.arena.bounds(), attempt.camera.focus(blend));
        return ticks_ == 0
                   ? playing
                   : Viewport::between(output, playing, beside(output, attempt, blend), share());
    }

private:
    static constexpr int glide_ticks = 12;

    [[nodiscard]] Viewport beside(Vec2 output, const Attempt& attempt, float blend) const {
        return Viewport::fit_beside_the_sidebar(output, attempt.game.world.arena.bounds(),
                                                look_at_.value_or(attempt.camera.focus(blend)));
    }

    int ticks_;
    std::optional<Vec2> look_at_;
};

} // namespace kladfall
