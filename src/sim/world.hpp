#pragma once

#include "content/catalog.hpp"
#include "sim/actors/gbot.hpp"
#include "sim/actors/guard.hpp"
#include "sim/actors/pathfinder.hpp"
#include "sim/actors/runner.hpp"
#include "sim/arena/circuit.hpp"
#include "sim/blocks/blocks.hpp"
#include "sim/entities/entity.hpp"

namespace kladfall {

/// Raised by any change after which the same inputs could give another world.
inline constexpr int rules_version = 1;

/// All the gameplay state of one run. The same build, level, seed and inputs give the same
/// world on every tick. Only `step` changes it; everything outside `sim` takes it as const.
/// A copy has the same hash, but its physics start cold, so it may drift from the original.
struct World {
    /// `data` must outlive the world.
    World(const Level& level, const Catalog& data, std::uint64_t seed);

    const Catalog* catalog;
    Mode mode;
    Tick tick = 0;
    Outcome outcome = Outcome::playing;
    int destructions = 0;
    bool tampered = false; ///< by the console, so the run earns no record
    bool rewound = false;  ///< so the run earns no time medal
    Random random;
    Arena arena;
    Blocks blocks;
    std::vector<Circuit> circuits;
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

    /// These give null if there is none.
    [[nodiscard]] const Entity* find(EntityId id) const;
    [[nodiscard]] Guard* guard(ActorId id);
    /// The exit is sealed while it lives.
    [[nodiscard]] const Entity* boss() const;
    [[nodiscard]] Actor& actor(ActorId id);
    [[nodiscard]] int gold() const;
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

/// Covers all the gameplay state.
[[nodiscard]] std::uint64_t state_hash(const World& world);

} // namespace kladfall
