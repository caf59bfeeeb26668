#pragma once

#include "input/controls.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// Turns what a hand does into the move that it means, for one GBot. A drag moves a target that
/// GBot chases, a click sends it somewhere, and every move slides round corners. Only the moves
/// are recorded, so none of this is part of the rules.
class GbotPilot {
public:
    /// Once a tick. `hand` is how far the keys, the stick and a drag have moved.
    [[nodiscard]] Pixels steer(const World& world, const Gbot& gbot, Pixels hand,
                               const MouseUse& mouse);

    [[nodiscard]] std::optional<Vec2> target() const { return target_; }
    /// After a click, the cells that it has yet to pass, the last one first.
    [[nodiscard]] const std::vector<Cell>& route() const { return route_; }

private:
    [[nodiscard]] Vec2 chase(const World& world, const Gbot& gbot, Vec2 target, Vec2 hand) const;
    [[nodiscard]] Vec2 follow_route(const World& world, const Gbot& gbot, Vec2 target);

    std::optional<Vec2> target_;
    std::vector<Cell> route_;
    bool sent_ = false; ///< by a click, so that it grinds nothing
    int stalled_ = 0;   ///< ticks in which neither the hand nor GBot has moved
    Vec2 last_position_;
};

/// The pilots of the one or two players at this machine.
struct Pilots {
    /// Replaces the hands' moves in `inputs`. The first player's GBot is the one at `seat`.
    void steer(Inputs& inputs, const MouseUse& mouse, const World& world, std::size_t seat = 0);

    std::array<GbotPilot, 2> each;
};

} // namespace kladfall
