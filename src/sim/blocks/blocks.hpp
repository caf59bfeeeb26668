#pragma once

#include "physics/space.hpp"
#include "sim/blocks/pushing.hpp"
#include "sim/events.hpp"

namespace kladfall {

/// The blocks of the gameplay world: only those that bear, which no frame rate can remove.
class Blocks {
public:
    Blocks(const Level& level, const Terrain& terrain, const Materials& materials);

    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] const Pushing& pushing() const { return pushing_; }

    void step(Events& events);
    void set_solid(Cell cell, bool solid);

    /// Replaces a block by its children. Does nothing if it is gone already.
    void shatter(BodyId id, Vec2 point, BreakCause cause, Events& events);
    /// Shatters blocks, and their children in turn, until none is left in `area`.
    void clear(Rect area, Events& events);
    /// A walker leans on a block, at `point`, to the left (-1) or right (1).
    void push(BodyId id, int direction, Vec2 point) { pushing_.push(space_, id, direction, point); }
    void nudge(BodyId id, Vec2 impulse, Vec2 point) { space_.apply_impulse(id, impulse, point); }

private:
    void suffer(const Impact& impact, Events& events);

    Space space_;
    Pushing pushing_;
    /// Where anchored blocks may have lost their hold since the last step.
    std::vector<Rect> loosened_;
};

/// The level's blocks that are too small to bear, for the rubble world to start with.
[[nodiscard]] std::vector<Piece> initial_rubble(const Level& level, const Materials& materials);

} // namespace kladfall
