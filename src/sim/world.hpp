#pragma once

#include "content/catalog.hpp"
#include "sim/actors/bullet.hpp"
#include "sim/actors/gbot.hpp"
#include "sim/actors/guard.hpp"
#include "sim/actors/pathfinder.hpp"
#include "sim/actors/runner.hpp"
#include "sim/arena/circuit.hpp"
#include "sim/blocks/blocks.hpp"

namespace kladfall {

/// All the gameplay state of one run. The same build, level, seed and inputs give the same
/// world on every tick. Only `step` changes it; everything outside `sim` takes it as const.
struct World {
    /// `data` must outlive the world.
    World(const Level& level, const Catalog& data, std::uint64_t seed);

    const Catalog* catalog;
    Mode mode;
    Tick tick = 0;
    Outcome outcome = Outcome::playing;
    int destructions = 0;
    bool tampered = false; ///< by the console, so the run earns no record
    Random random;
    Arena arena;
    Blocks blocks;
    std::vector<Circuit> circuits;
    std::vector<Runner> runners;
    std::vector<Guard> guards;
    std::optional<Gbot> gbot;
    std::optional<Pixels> pointer;
    std::vector<Bullet> bullets;

    Events events; ///< of the last tick
    Pathfinder pathfinder;

    [[nodiscard]] Obstacles obstacles() const { return {arena, blocks.space()}; }
    void emit(Event event);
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
