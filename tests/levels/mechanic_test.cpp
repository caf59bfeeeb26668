#include "solver/solver.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

namespace kladfall {
namespace {

Level with_walls_for_bricks(Level level) {
    for (const Cell cell : level.tiles.cells()) {
        if (level.tiles[cell] == Tile::brick) {
            level.tiles[cell] = Tile::wall;
        }
    }
    return level;
}

/// Each block turns to wall where it comes to rest, and what the blocks hold open stays open.
Level with_walls_for_blocks(Level level) {
    World world(level, installed().catalog, 0);
    while (world.tick < 3 * Tick{ticks_per_second}) {
        step(world, {});
    }
    std::erase_if(level.spawns, [](const Spawn& spawn) {
        return installed().catalog.cast.archetypes[spawn.type].supply.has_value();
    });
    level.blocks.clear();
    level.links.clear();
    for (const Circuit& circuit : world.circuits) {
        Link link{{}, circuit.shutters};
        bool weighed_down = false;
        for (const Circuit::Plate& plate : circuit.plates) {
            link.plates.push_back(plate.cell);
            weighed_down = weighed_down || world.obstacles().block_in(plate.cell.rect().grown(-2));
        }
        if (circuit.open && weighed_down) {
            for (const Cell shutter : circuit.shutters) {
                level.tiles[shutter] = Tile::empty;
            }
        } else {
            level.links.push_back(link);
        }
    }
    for (const Cell cell : level.tiles.cells()) {
        if (world.obstacles().block_in(cell.rect().grown(-12))) {
            level.tiles[cell] = Tile::wall;
        }
    }
    return level;
}

Level without_partner(Level level) {
    level.runners.resize(1);
    return level;
}

/// The solver proves most of these hopeless. For the others it only finds no way, and the stored
/// solution fails.
void check_lost_without(std::string_view mechanic, Level (*remove)(Level)) {
    constexpr int effort = 2000; // of the solver's small steps
    for (Shipped& one : shipped()) {
        if (!one.needs(mechanic)) {
            continue;
        }
        one.scenario.level = remove(one.level());
        Solver solver(one.scenario);
        Solver::Verdict verdict = Solver::Verdict::searching;
        for (int step = 0; step < effort && verdict == Solver::Verdict::searching; ++step) {
            verdict = solver.work();
        }
        CAPTURE(one.name(), solver.script());
        CHECK(verdict != Solver::Verdict::solved);

        Script solution = script_from(one.script());
        std::erase_if(solution.steps, [](const script::Step& step) {
            return std::holds_alternative<script::Expect>(step.action);
        });
        CHECK_FALSE(trace_route(one.scenario, solution).wins);
    }
}

TEST_CASE("a level about bricks is not won with walls in their place") {
    check_lost_without("bricks", with_walls_for_bricks);
}

TEST_CASE("a level about blocks is not won if none of them moves or breaks") {
    check_lost_without("blocks", with_walls_for_blocks);
}

TEST_CASE("a level for two is not won alone") {
    check_lost_without("partner", without_partner);
}

} // namespace
} // namespace kladfall
