#include "sim/actors/actor.hpp"

#include "sim/actors/cell_moves.hpp"
#include "sim/entities/factory.hpp"
#include "sim/world.hpp"

#include <deque>

namespace kladfall {

namespace {

ArchetypeId type_of(const World& world, ActorKind kind) {
    return kind == ActorKind::runner ? world.catalog->cast.runner : world.catalog->cast.guard;
}

/// The nearest cell with room for a walker that no solid cell separates from `start`. One with a
/// floor comes before any without, from which the walker might drop into water.
std::optional<Cell> nearest_free_cell(const World& world, Cell start) {
    constexpr int most_cells = 1000;
    const Arena& arena = world.arena;
    const Obstacles obstacles = world.obstacles();
    Grid<std::uint8_t> seen(arena.tiles().width(), arena.tiles().height());
    std::optional<Cell> in_the_air;
    std::deque<Cell> open{start};
    for (int visited = 0; !open.empty() && visited < most_cells; open.pop_front()) {
        const Cell cell = open.front();
        if (!seen.contains(cell) || std::exchange(seen[cell], 1) != 0 || arena.solid(cell) ||
            arena.drowns(cell) || arena.tile(cell) == Tile::exit) {
            continue;
        }
        if (!obstacles.blocked(Walker::in(cell).box())) {
            if (is_carried(obstacles, cell, false)) {
                return cell;
            }
            in_the_air = in_the_air.value_or(cell);
        }
        ++visited;
        for (const Cell next : {cell.above(), cell.beside(-1), cell.beside(1), cell.below()}) {
            open.push_back(next);
        }
    }
    return in_the_air;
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
    get_clear_of_blocks(world, actor, actor.walker.box());
}

} // namespace

void get_clear_of_blocks(World& world, Actor& actor, Rect area) {
    const std::optional<Cell> free = world.rules.respawns_spare_blocks
                                         ? nearest_free_cell(world, actor.walker.cell())
                                         : std::nullopt;
    if (free) {
        actor.walker.previous = actor.walker.feet = Walker::in(*free).feet;
        actor.walker.standing_on.reset();
    } else {
        world.blocks.clear(area, world.events);
    }
}

tuning::Gait gait_of(const World& world, ActorKind kind) {
    const Archetype& type = world.catalog->cast.archetypes[type_of(world, kind)];
    return {type.speed, type.climb_speed, world.actor_mass > 0, world.rules.sure_footing};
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
