#include "sim/world.hpp"

#include "base/text.hpp"
#include "sim/actors/hazards.hpp"
#include "sim/actors/weight.hpp"
#include "sim/arena/bricks_in_play.hpp"
#include "sim/blocks/blast.hpp"
#include "sim/entities/armament.hpp"
#include "sim/entities/factory.hpp"
#include "sim/entities/systems.hpp"
#include "sim/orders.hpp"

namespace kladfall {
namespace {

template <typename Kind>
std::vector<Kind> make_actors(World& world, const std::vector<Cell>& starts, ActorKind kind) {
    std::vector<Kind> actors(starts.size());
    for (std::size_t i = 0; i < starts.size(); ++i) {
        actors[i].id =
            ActorId{static_cast<std::uint32_t>((kind == ActorKind::guard ? max_runners : 0) + i)};
        actors[i].kind = kind;
        actors[i].start = starts[i];
        place_at_start(world, actors[i]);
    }
    return actors;
}

Outcome outcome_of(const World& world) {
    if (world.precious_lost && world.mode == Mode::level) {
        return Outcome::lost;
    }
    const auto at_exit = [&](const Runner& runner) {
        return runner.alive() && world.arena.tile(cell_at(runner.walker.centre())) == Tile::exit;
    };
    if (std::ranges::any_of(world.runners, at_exit) && world.boss() == nullptr) {
        return Outcome::won;
    }
    const auto spent = [](const Runner& runner) { return runner.lives_left() == 0 || runner.away; };
    const bool lost = !std::ranges::all_of(world.runners, &Runner::away) &&
                      std::ranges::all_of(world.runners, spent);
    return lost ? Outcome::lost : Outcome::playing;
}

} // namespace

World::World(const Level& level, const Catalog& data, std::uint64_t seed, Rules played_by)
    : catalog(&data), rules(played_by), mode(level.mode), actor_mass(level.actor_mass),
      battery(level.battery), random(seed), arena(level.tiles, random),
      blocks(level, arena.terrain(), data.materials, rules),
      circuits(level.links.begin(), level.links.end()) {
    runners = make_actors<Runner>(*this, level.runners, ActorKind::runner);
    guards = make_actors<Guard>(*this, level.guards, ActorKind::guard);
    if (level.gbot) {
        const Vec2 start = level.gbot->centre();
        for (std::uint32_t i = 0; i < std::max<std::size_t>(runners.size(), 1); ++i) {
            gbots.push_back({ActorId{i}, start, start, start});
        }
    }
    for (const auto& [type, cell] : level.spawns) {
        spawn(*this, type, cell.centre());
    }
    for (const MountSpec& spec : level.mounts) {
        mount(*this, spec);
    }
    for (const FindSpec& spec : level.finds) {
        finds.push_back(Find::placed(spec, blocks.space()));
    }
    if (const auto backdrop = data.cast.archetypes.find(data.themes[level.theme].backdrop)) {
        spawn(*this, *backdrop, {});
    }
}

const Entity* World::find(EntityId id) const {
    const auto found = entities.find(id);
    return found != entities.end() ? &found->second : nullptr;
}

Actor* World::actor_of(const Entity& body) {
    return const_cast<Actor*>(std::as_const(*this).actor_of(body));
}

const Actor* World::actor_of(const Entity& body) const {
    const std::size_t index = body.actor ? static_cast<std::size_t>(*body.actor) : SIZE_MAX;
    if (index < max_runners) {
        return index < runners.size() ? &runners[index] : nullptr;
    }
    return index - max_runners < guards.size() ? &guards[index - max_runners] : nullptr;
}

Vec2 World::position_of(const Entity& entity) const {
    const Actor* owner = actor_of(entity);
    return owner != nullptr ? owner->walker.centre() : entity.position;
}

Tick World::immune_until(const Entity& entity) const {
    const Actor* owner = actor_of(entity);
    return std::max(owner != nullptr ? owner->immune_until : 0, entity.hurt.value_or(Hurt{}).until);
}

Guard* World::guard(ActorId id) {
    const auto index = static_cast<std::size_t>(id);
    return index >= max_runners ? &guards.at(index - max_runners) : nullptr;
}

const Entity* World::boss() const {
    for (const auto& [id, entity] : entities) {
        if (archetype_of(entity).boss) {
            return &entity;
        }
    }
    return nullptr;
}

void World::add_absent_runner() {
    Runner runner;
    runner.id = ActorId{static_cast<std::uint32_t>(runners.size())};
    runner.body = EntityId{UINT32_MAX};
    runner.start = runners.at(0).start;
    runner.walker = Walker::in(runner.start);
    runner.died_at = tick;
    runner.away = true;
    runners.push_back(runner);
    if (!gbots.empty()) {
        const Vec2 start = gbots[0].start;
        gbots.push_back({runner.id, start, start, start});
    }
}

int World::gold() const {
    int total = 0;
    for (const Runner& runner : runners) {
        total += runner.gold;
    }
    return total;
}

int World::gold_total() const {
    return arena.chest_count() +
           static_cast<int>(std::ranges::count(finds, FindKind::gold, &Find::kind));
}

bool World::has_a_key() const {
    return arena.key_cell() || std::ranges::count(finds, FindKind::key, &Find::kind) > 0;
}

void World::emit(Event event) {
    events.push_back(std::move(event));
}

void World::solidity_changed(Cell cell) {
    blocks.set_solid(cell, arena.solid(cell));
    emit(event::SolidityChanged{cell, arena.solid(cell)});
}

void step(World& world, const Inputs& inputs) {
    world.events.clear();
    if (world.outcome != Outcome::playing) {
        return;
    }
    ++world.tick;
    if (inputs.rewound) {
        world.rewound = true;
        world.blocks = Blocks(world.blocks);
    }

    if (inputs.present) {
        seat_players(world, *inputs.present);
    }
    // The arena and the blocks move first, and the actors answer to them.
    for (Actor& runner : world.runners) {
        runner.walker.previous = runner.walker.feet;
    }
    for (Actor& guard : world.guards) {
        guard.walker.previous = guard.walker.feet;
    }
    press_on_blocks(world);
    world.blocks.step(world.circuits, world.tick, world.events);
    regrow_bricks(world);
    yield_to_blocks(world);

    for (std::size_t i = 0; i < world.runners.size(); ++i) {
        step_runner(world, world.runners[i], inputs.runners.at(i));
    }
    world.pathfinder.forget_dead_ends();
    for (Guard& guard : world.guards) {
        step_guard(world, guard);
    }
    move_entities(world);
    animate_entities(world);
    step_armaments(world);
    step_shots(world);
    for (std::size_t i = 0; i < world.gbots.size(); ++i) {
        if (!world.is_away(i)) {
            step_gbot(world, world.gbots[i], inputs.gbots.at(i));
        }
    }

    step_pointer(world, inputs.pointer);
    if (inputs.order) {
        execute_order(world, *inputs.order);
    }
    crush_entities(world);
    for (const auto& [centre, blast] : world.blocks.take_blasts()) {
        detonate(world, centre, blast);
    }
    world.blocks.regroup();
    carry_mounts(world);
    step_finds(world);
    apply_hazards(world);
    apply_contacts(world);
    change_phases(world);
    remove_dead_entities(world);
    supply_blocks(world);
    for (Circuit& circuit : world.circuits) {
        step_circuit(world, circuit);
    }
    world.destructions +=
        static_cast<int>(std::ranges::count_if(world.events, holds<event::Destroyed>));
    world.precious_lost =
        world.precious_lost || std::ranges::any_of(world.events, holds<event::PreciousLost>);
    world.outcome = outcome_of(world);
    if (world.outcome != Outcome::playing) {
        world.emit(event::LevelEnded{world.outcome});
    }
}

} // namespace kladfall
