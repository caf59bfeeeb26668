#pragma once

#include "base/hasher.hpp"
#include "physics/space.hpp"
#include "sim/arena/circuit.hpp"
#include "sim/blocks/cracks.hpp"
#include "sim/blocks/pushing.hpp"
#include "sim/events.hpp"
#include "sim/rules.hpp"

namespace kladfall {

enum class RestingBlocks : std::uint8_t { hashed, counted };

/// The blocks of the gameplay world: only those that bear, which no frame rate can remove.
class Blocks {
public:
    Blocks(const Level& level, const Terrain& terrain, const Materials& materials,
           const Rules& rules);

    [[nodiscard]] const Space& space() const { return space_; }
    /// For a network client, which never steps its world but sets it as the host says.
    [[nodiscard]] Space& space_to_mirror() { return space_; }
    /// Adds the blocks to the world's hash. It is in state_hash.cpp.
    void hash_into(Hasher& hash, const Rules& rules, RestingBlocks resting) const;
    /// The blocks that have no health left, and the ticks until each goes.
    [[nodiscard]] const std::map<BodyId, Tick>& fuses() const { return fuses_; }
    /// The blasts of the props that were destroyed since the last call.
    [[nodiscard]] std::vector<event::Blasted> take_blasts();

    /// `circuits` switch the motors.
    void step(std::span<const Circuit> circuits, Tick now, Events& events);
    /// Lets the structures that have been cut through come apart.
    void regroup() { space_.regroup(); }
    void set_solid(Cell cell, bool solid);

    /// Adds a block during play, as the sandbox and the console do.
    void place(const order::Place& place, const Materials& materials, Events& events);

    void bond(std::span<const BodyId> ids, Events& events);
    void join(const Joint& joint, Events& events);
    /// `share` says where a rope parts, from its moving end to its base.
    void snap(JointId id, float share, Events& events);

    /// Replaces a block by its children, whatever its health, and gives those that bear.
    /// Does nothing if it is gone already.
    std::vector<BodyId> destroy(BodyId id, const Blow& blow, Events& events,
                                BreakCause cause = BreakCause::forced);
    /// Likewise, once its health is gone. A prop with a fuse goes when that has burnt down.
    std::vector<BodyId> damage(BodyId id, float amount, const Blow& blow, Events& events);
    /// Shatters blocks, and their children in turn, until none is left in `area`.
    void clear(Rect area, Events& events);
    /// A walker leans on a block, at `point`, to the left (-1) or right (1).
    void push(BodyId id, int direction, Vec2 point) { pushing_.push(space_, id, direction, point); }
    void nudge(BodyId id, Vec2 impulse, Vec2 point) { space_.apply_impulse(id, impulse, point); }

    /// A weight, in kg·px/s², for the next step.
    void press(BodyId id, float weight, Vec2 point, bool wake) {
        space_.apply_force(id, {0, weight}, point, wake);
    }

private:
    void assemble(const Level& level, const Materials& materials);
    const Body& add(Piece piece, Mobility mobility);
    void light_if_spent(const Body& body);
    /// As `Space::replace`, and reports the joints that go with the block.
    Body replace(BodyId id, std::span<const Piece> children, Events& events);
    void remove_those_that_left(Events& events);
    void run_crack(Crack crack, Events& events);
    void burn_fuses(Events& events);
    void apply_impact(const Impact& impact, Events& events);
    void emit_motion_events(const Body& body, Events& events) const;

    Space space_;
    Pushing pushing_;
    /// Where anchored blocks may have lost their hold since the last step.
    std::vector<Rect> loosened_;
    std::map<BodyId, Tick> fuses_;
    std::vector<Crack> cracks_;
    std::vector<event::Blasted> blasts_;
    std::uint32_t roots_ = 0;
};

/// The level's blocks that are too small to bear, for the rubble world to start with.
[[nodiscard]] std::vector<Piece> initial_rubble(const Level& level, const Materials& materials);

} // namespace kladfall
