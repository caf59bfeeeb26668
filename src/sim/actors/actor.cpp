#include "sim/actors/actor.hpp"

#include "sim/entities/factory.hpp"
#include "sim/world.hpp"

namespace kladfall {

namespace {

ArchetypeId type_of(const World& world, ActorKind kind) {
    return kind == ActorKind::runner ? world.catalog->cast.runner : world.catalog->cast.guard;
}

void find_room_at_start(World& world, Actor& actor) {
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

} // namespace

tuning::Gait gait_of(const World& world, ActorKind kind) {
    const Archetype& type = world.catalog->cast.archetypes[type_of(world, kind)];
    return {type.speed, type.climb_speed};
}

MoveReport walk(World& world, Actor& actor, Buttons buttons) {
    Walker& walker = actor.walker;
    const MoveReport report = move(walker, buttons, gait_of(world, actor.kind), world.obstacles());

    if (report.footfall) {
        world.emit(
            event::Footstep{walker.feet, walker.stance == Stance::climbing, actor.kind, actor.id});
    }
    if (report.landing_speed > 0) {
        world.emit(event::Landed{walker.feet, report.landing_speed, actor.id});
    }
    return report;
}

void kill(World& world, Actor& actor, Death cause) {
    actor.died_at = world.tick;
    actor.death = cause;
    world.entities.at(actor.body).expire();
    world.emit(event::ActorDied{actor.walker.centre(), actor.kind, cause, actor.id});
}

void place_at_start(World& world, Actor& actor) {
    find_room_at_start(world, actor);
    Entity& body = spawn(world, type_of(world, actor.kind), actor.walker.centre());
    body.actor = actor.id;
    body.velocity.reset();
    body.position = body.previous = {};
    actor.body = body.id;
}

void respawn(World& world, Actor& actor) {
    actor.died_at.reset();
    place_at_start(world, actor);
    world.emit(event::ActorReturned{actor.walker.centre(), actor.kind});
}

} // namespace kladfall
