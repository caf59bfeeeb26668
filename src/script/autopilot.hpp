#pragma once

#include "script/footwork.hpp"
#include "script/script.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// What a step asks for on one tick: inputs, or that it is done, or why it cannot be.
struct StepDone {};
struct StepFailed {
    std::string why;
};

using StepResult = std::variant<Inputs, StepDone, StepFailed>;

/// Carries out one step, a tick at a time. It only presses buttons, as a player would.
class Autopilot {
public:
    StepResult next(const script::Hold& hold, const World& world);
    StepResult next(const script::Goto& go, const World& world);
    StepResult next(const script::Shoot& shoot, const World& world);
    StepResult next(const script::Fly& fly, const World& world);
    StepResult next(const script::Expect& expect, const World& world);

    /// Whose runner and GBot the steps are for.
    void steer(std::size_t player) { player_ = player; }

    /// Before each new step.
    void reset() { progress_ = {}; }

private:
    struct Progress {
        Tick ticks = 0;
        Tick stalled = 0; ///< ticks since it last came nearer to the goal than ever
        float nearest = std::numeric_limits<float>::max();
        int shots = 0;
        std::optional<Tick> last_shot;
        std::vector<Stride> strides;
        int stride_ticks = 0; ///< made of the next stride
        Tick planned_at = -ticks_per_second;
        std::vector<JointId> ridden;
        std::vector<Cell> flight; ///< waypoints, the next one last
    };

    /// What to press among structures, where whole cells show no way or the way that they show
    /// fails.
    [[nodiscard]] std::optional<Buttons> clamber(const World& world, const Runner& runner,
                                                 Cell goal);
    /// Makes for the middle of a block that a motor moves, if one is in reach that it has not
    /// ridden.
    [[nodiscard]] Buttons board_a_lift(const World& world, const Runner& runner);
    [[nodiscard]] Inputs pressing(Buttons buttons) const;
    /// True once there has been no progress for longer than anything in the arena could take.
    bool gives_up(float distance_left, Tick patience);

    Progress progress_;
    std::size_t player_ = 0;
    Pathfinder pathfinder_;
};

} // namespace kladfall
