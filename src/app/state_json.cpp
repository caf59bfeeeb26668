#include "app/state_json.hpp"

#include "base/text.hpp"
#include "script/expectation.hpp"

#include <fmt/format.h>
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

Json entity_json(const World& world, const Entity& entity) {
    return {{"name", world.archetype_of(entity).name},
            {"cell", cell_json(cell_at(entity.position))},
            {"health", entity.health ? Json(entity.health->now) : Json()}};
}

Json player_json(const World& world, const Runner& runner) {
    const Entity* body = world.find(runner.body);
    const Armament* arms = body != nullptr && body->armament ? &*body->armament : nullptr;
    return {
        {"cell", cell_json(runner.walker.cell())},
        {"lives", runner.lives_left()},
        {"gold", runner.gold},
        {"has_key", runner.has_key},
        {"hearts", hearts_of(world, runner)},
        {"alive", runner.alive()},
        {"away", runner.away},
        {"weapon", arms != nullptr ? Json(world.catalog->cast.weapons[arms->weapon].name) : Json()},
        {"ammo", arms != nullptr && arms->ammo ? Json(*arms->ammo) : Json()}};
}

Json json_of(const Game& game) {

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
               {"coarsest_block_size", game.effects.governor.coarsest()},
               {"decals", game.effects.decals.active().size()},
               {"debris", game.effects.debris.live().size()},
               {"pieces", game.effects.block_count(world)},
               {"structures", world.blocks.space().structures().size()},
               {"joints", world.blocks.space().joints().size()},
               {"finds", Json::array()},
               {"destructions", world.destructions},
               {"tampered", world.tampered},
               {"rewound", world.rewound},
               {"shutters", Json::array()},
               {"entities", Json::array()}};
    for (const Runner& runner : world.runners) {
        state["players"].push_back(player_json(world, runner));
    }
    for (const auto& [id, entity] : world.entities) {
        if (!entity.actor && !entity.shot && entity.team != Team::scenery) {
            state["entities"].push_back(entity_json(world, entity));
        }
    }

    for (const Find& find : world.finds) {
        state["finds"].push_back({{"kind", name_of(find.kind, find_kind_names)},
                                  {"state", name_of(find.state, Find::state_names)},
                                  {"cell", cell_json(cell_at(find.position))}});
    }
    for (const Guard& guard : world.guards) {
        state["guards"].push_back(
            {{"cell", cell_json(guard.walker.cell())}, {"alive", guard.alive()}});
    }
    if (!world.gbots.empty()) {
        state["gbot"] = {{"cell", cell_json(cell_at(world.gbots[0].position))},
                         {"battery", std::lround(world.gbots[0].battery * 100)}};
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
    return state;
}

} // namespace

std::string hash_text(const World& world) {
    return fmt::format("{:016x}", state_hash(world));
}

std::string state_json(const Game& game) {
    return json_of(game).dump();
}

std::string verdict_json(const Game& game, std::optional<Tick> first_difference) {
    Json state = json_of(game);
    state["verified"] = !first_difference;
    state["first_difference"] = first_difference ? Json(*first_difference) : Json();
    return state.dump();
}

std::string client_json(const Game& game, std::uint64_t peak_bytes) {
    Json state = json_of(game);
    state.erase("hash"); // a mirror holds only what is shown
    state["seat"] = game.viewer.value_or(0);
    state["peak_bytes_a_second"] = peak_bytes;
    return state.dump();
}

} // namespace kladfall
