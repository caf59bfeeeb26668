#pragma once

#include "sim/actors/actor.hpp"

namespace kladfall {

struct Guard : Actor {
    std::optional<Tick> staggered_at;
    // Its cached path: from `planned_from` it heads for `next`, until the tick `replan_at`.
    Cell planned_from;
    Cell next;
    Tick replan_at = 0;

    [[nodiscard]] bool staggered(Tick now) const {
        return staggered_at && now - *staggered_at < tuning::stagger;
    }

    /// A bullet's hit.
    void stagger(Tick now) {
        if (!staggered_at || now - *staggered_at >= tuning::stagger + tuning::stagger_recovery) {
            staggered_at = now;
        }
    }
};

void step_guard(World& world, Guard& guard);

} // namespace kladfall
