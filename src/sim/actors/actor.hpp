#pragma once

#include "sim/actors/movement.hpp"
#include "sim/events.hpp"

namespace kladfall {

struct World;

/// What runners and guards share. An actor lasts for the whole run, and has an entity as its body
/// for each of its lives.
struct Actor {
    ActorId id{};
    ActorKind kind = ActorKind::runner;
    EntityId body{};
    Cell start;
    Walker walker;
    std::optional<Tick> died_at;
    Death death = Death::caught; ///< the last one's cause
    Tick immune_until = 0;       ///< after a respawn: nothing hunts, catches, crushes or hurts it

    [[nodiscard]] bool alive() const { return !died_at; }
};

/// Moves an actor by its buttons, and emits its footsteps and landings.
MoveReport walk(World& world, Actor& actor, Buttons buttons);

[[nodiscard]] tuning::Gait gait_of(const World& world, ActorKind kind);
void kill(World& world, Actor& actor, Death cause);
/// Frees an actor from the blocks that it is inside, by moving it to the nearest free cell. Only if
/// there is none are the blocks in `area` shattered.
void get_clear_of_blocks(World& world, Actor& actor, Rect area);
/// Gives an actor a body at its start, on top of any blocks that lie there or else beside them.
void place_at_start(World& world, Actor& actor);
void respawn(World& world, Actor& actor);

} // namespace kladfall
