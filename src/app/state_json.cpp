#include "app/state_json.hpp"

#include "script/expectation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

using Json = nlohmann::ordered_json;

Json cell_json(Cell cell) {
    return {cell.x, cell.y};
}

Json brick_json(const Brick& brick, Tick now) {
    const std::optional<int> stage = brick.regrow_stage(now);
    return {{"cell", cell_json(brick.cell)},
            {"quarters", brick.quarters()},
            {"solid", brick.solid()},
            {"regen_stage", stage ? Json(*stage) : Json()}};
}

} // namespace

std::string hash_text(const World& world) {
    return fmt::format("{:016x}", state_hash(world));
}

std::string state_json(const Game& game) {
    const World& world = game.world;
    Json state{{"tick", world.tick},
               {"outcome", outcome_name(world.outcome)},
               {"hash", hash_text(world)},
               {"players", Json::array()},
               {"guards", Json::array()},
               {"gbot", nullptr},
               {"bricks", Json::array()},
               {"blocks", Json::object()},
               {"min_block_size", game.effects.governor.size()},
               {"decals", game.effects.decals.active().size()},
               {"debris", game.effects.debris.live().size()},
               {"pieces", game.effects.block_count(world)},
               {"destructions", world.destructions},
               {"tampered", world.tampered},
               {"shutters", Json::array()}};
    for (const Runner& runner : world.runners) {
        state["players"].push_back({{"cell", cell_json(runner.walker.cell())},
                                    {"lives", runner.lives_left()},
                                    {"gold", runner.gold},
                                    {"has_key", runner.has_key},
                                    {"hearts", runner.alive() ? runner.hearts : 0},
                                    {"alive", runner.alive()}});
    }
    for (const Guard& guard : world.guards) {
        state["guards"].push_back(
            {{"cell", cell_json(guard.walker.cell())}, {"alive", guard.alive()}});
    }
    if (world.gbot) {
        state["gbot"] = {{"cell", cell_json(cell_at(world.gbot->position))},
                         {"battery", std::lround(world.gbot->battery * 100)}};
    }
    for (const Brick& brick : world.arena.bricks()) {
        state["bricks"].push_back(brick_json(brick, world.tick));
    }
    for (const Circuit& circuit : world.circuits) {
        for (const Cell cell : circuit.shutters) {
            state["shutters"].push_back({{"cell", cell_json(cell)}, {"open", circuit.open}});
        }
    }
    for (const auto& [side, count] : game.squares_by_side()) {
        state["blocks"][std::to_string(side)] = count;
    }
    return state.dump();
}

} // namespace kladfall
