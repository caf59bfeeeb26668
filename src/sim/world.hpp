#pragma once

#include "content/catalog.hpp"
#include "sim/actors/gbot.hpp"
#include "sim/actors/guard.hpp"
#include "sim/actors/pathfinder.hpp"
#include "sim/actors/runner.hpp"
#include "sim/arena/circuit.hpp"
#include "sim/blocks/blocks.hpp"
#include "sim/blocks/finds.hpp"
#include "sim/entities/entity.hpp"
#include "sim/rules.hpp"

namespace kladfall {

/// All the gameplay state of one run. The same build, rules, level, seed and inputs give the same
/// world on every tick. In play it changes through `step`, or is replaced by a copy in a rewind. A
/// network client never steps its own, but writes the host's state into it.
/// A copy has the same hash, but its physics start cold, so it may drift from the original.
struct World {
    /// `data` must outlive the world.
    World(const Level& level, const Catalog& data, std::uint64_t seed, Rules played_by = {});

    const Catalog* catalog;
    Rules rules;
    bool authoritative = true; ///< false on a network client, which only predicts its own player
    Mode mode;
    float actor_mass; ///< kg
    Battery battery;
    Tick tick = 0;
    Outcome outcome = Outcome::playing;
    bool precious_lost = false;
    int destructions = 0;
    bool tampered = false; ///< by the console, so the run earns no record
    bool rewound = false;  ///< so the run earns no time medal
    Random random;
    Arena arena;
    Blocks blocks;
    std::vector<Circuit> circuits;
    std::vector<Find> finds;
    std::vector<Runner> runners;
    std::vector<Guard> guards;
    std::vector<Gbot> gbots; ///< one for each player, if the level has GBot
    std::optional<Pixels> pointer;
    Entities entities;
    std::uint32_t entities_made = 0;

    Events events; ///< of the last tick
    Pathfinder pathfinder;

    [[nodiscard]] Obstacles obstacles() const { return {arena, blocks.space()}; }
    void emit(Event event);
    [[nodiscard]] const Archetype& archetype_of(const Entity& entity) const {
        return catalog->cast.archetypes[entity.type];
    }

    [[nodiscard]] Vec2 position_of(const Entity& entity) const;
    /// The first tick on which it can be hurt, after a respawn or after its last damage.
    [[nodiscard]] Tick immune_until(const Entity& entity) const;
    /// These give null if there is none.
    [[nodiscard]] Actor* actor_of(const Entity& body);
    [[nodiscard]] const Actor* actor_of(const Entity& body) const;
    [[nodiscard]] const Entity* find(EntityId id) const;
    [[nodiscard]] Guard* guard(ActorId id);
    /// The exit is sealed while it lives.
    [[nodiscard]] const Entity* boss() const;
    [[nodiscard]] int gold() const;
    /// In the level's chests and finds together.
    [[nodiscard]] int gold_total() const;
    /// Whether the level has a key, in a chest or as a find.
    [[nodiscard]] bool has_a_key() const;
    [[nodiscard]] bool is_away(std::size_t player) const {
        return player < runners.size() && runners[player].away;
    }

    /// With its GBot, at the first runner's start.
    void add_absent_runner();
    /// Passes a change of the arena on to the blocks and the listeners.
    void solidity_changed(Cell cell);

    template <typename Visit>
    void for_each_living(Visit visit) {
        for (Actor& runner : runners) {
            if (runner.alive()) {
                visit(runner);
            }
        }
        for (Actor& guard : guards) {
            if (guard.alive()) {
                visit(guard);
            }
        }
    }
};

/// One tick. A world whose level has ended stays as it is.
void step(World& world, const Inputs& inputs);

/// Covers the plain data that later ticks depend on, as far as `Rules::complete_hash` says. It
/// leaves out the catalog and Box2D's contacts, so two worlds with one hash can still drift apart.
/// Where resting blocks are only counted, it costs what moves.
[[nodiscard]] std::uint64_t state_hash(const World& world,
                                       RestingBlocks resting = RestingBlocks::hashed);

} // namespace kladfall
