#include "sim/actors/actor.hpp"

#include "sim/world.hpp"

namespace kladfall {

MoveReport walk(World& world, Actor& actor, Buttons buttons, tuning::Gait gait) {
    Walker& walker = actor.walker;
    const MoveReport report = move(walker, buttons, gait, world.obstacles());
    if (report.footfall) {
        world.emit(
            event::Footstep{walker.feet, walker.stance == Stance::climbing, actor.kind, actor.id});
    }
    if (report.landing_speed > 0) {
        world.emit(event::Landed{walker.feet, report.landing_speed});
    }
    return report;
}

void kill(World& world, Actor& actor, Death cause) {
    actor.died_at = world.tick;
    actor.death = cause;
    world.emit(event::ActorDied{actor.walker.centre(), actor.kind, cause, actor.id});
}

void place_at_start(World& world, Actor& actor) {
    constexpr int most_lift = 4 * tile_px;
    actor.walker = Walker::in(actor.start);
    const Obstacles obstacles = world.obstacles();
    for (int lift = 0; lift <= most_lift; ++lift) {
        const Vec2 up{0, -static_cast<float>(lift)};
        if (obstacles.sweep_cells(actor.walker.box().moved(up), {})) {
            break;
        }
        if (!obstacles.block_in(actor.walker.box().moved(up))) {
            actor.walker.previous = actor.walker.feet += up;
            return;
        }
    }
    world.blocks.clear(actor.walker.box(), world.events);
}

void respawn(World& world, Actor& actor) {
    actor.died_at.reset();
    place_at_start(world, actor);
    world.emit(event::ActorReturned{actor.walker.centre(), actor.kind});
}

} // namespace kladfall
