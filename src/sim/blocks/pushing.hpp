#pragma once

#include "physics/space.hpp"

namespace kladfall {

/// Walkers' pushes. Left to physics, a one-tile block tips over an edge and wedges across a
/// one-tile gap. So a pushed one is held upright, and once its middle is past the edge it is
/// slid into line with the grid and drops straight down.
class Pushing {
public:
    void push(Space& space, BodyId id, int direction, Vec2 point);
    /// Once a tick, before the physics step.
    void guide(Space& space);

    /// The blocks being held upright, and for how many more ticks.
    [[nodiscard]] const std::map<BodyId, int>& guided() const { return guided_; }

private:
    std::map<BodyId, int> guided_;
};

} // namespace kladfall
