#include "solver/reach.hpp"

#include "sim/actors/cell_moves.hpp"

#include <algorithm>
#include <utility>

namespace kladfall {

namespace {

/// Blasts, enemy fire, fans of shot and what is in the air reach bricks from where no runner
/// stands.
bool has_stray_fire(const World& world) {
    const Cast& cast = world.catalog->cast;
    const auto shoots = [&](const auto& entry) {
        const Entity& entity = entry.second;
        const bool rearmed =
            entity.armament && entity.armament->weapon != world.archetype_of(entity).weapon;
        const bool guard = entity.actor && entity.type != cast.runner;
        return entity.shot || rearmed ||
               ((!entity.actor || guard) && world.archetype_of(entity).weapon);
    };
    const auto explodes = [](const auto& entry) { return entry.second.fragment.prop; };
    const auto supplies_props = [&](const auto& entry) {
        const auto& supply = world.archetype_of(entry.second).supply;
        return supply && world.catalog->materials[supply->material].prop;
    };
    return std::ranges::any_of(world.entities, shoots) ||
           std::ranges::any_of(world.entities, supplies_props) ||
           std::ranges::any_of(world.blocks.space().bodies(), explodes);
}

bool has_a_hopper(const World& world) {
    return std::ranges::any_of(world.entities, [&](const auto& entry) {
        return world.archetype_of(entry.second).supply.has_value();
    });
}

/// Structures topple and joints swing and lift, so their blocks may get anywhere.
bool has_machinery(const World& world) {
    return !world.blocks.space().structures().empty() || !world.blocks.space().joints().empty();
}

/// Level squares of one tile lift no one. Any other shape, or a block that is thrown, may.
bool has_ramps(const World& world) {
    const auto lifts = [](const auto& entry) {
        const Body& block = entry.second;
        constexpr float level = 0.01F; // radians
        return block.fragment.square_side() != tile_px || block.motion.velocity.y < -1 ||
               block.fragment.bounce > 0 ||
               std::abs(std::remainder(block.motion.pose.angle, pi / 2)) > level;
    };
    return std::ranges::any_of(world.blocks.space().bodies(), lifts) || has_a_hopper(world) ||
           has_machinery(world);
}

/// True if every block is a square now, and after any split.
bool has_only_squares(const World& world) {
    const auto stays_square = [](const auto& entry) {
        const Fragment& fragment = entry.second.fragment;
        return fragment.square_side() && fragment.style == SplitStyle::quad;
    };
    return std::ranges::all_of(world.blocks.space().bodies(), stays_square) &&
           !has_a_hopper(world) && !has_machinery(world);
}

} // namespace

Reach::Reach(const World& world, Deaths deaths)
    : deaths_(deaths), has_ramps_(has_ramps(world)), only_squares_(has_only_squares(world)) {
    const Grid<Tile>& tiles = world.arena.tiles();
    opened_ = blocky_ = {tiles.width(), tiles.height()};
    const bool stray_fire = has_stray_fire(world);
    finds_danger_ = stray_fire || !world.guards.empty() ||
                    std::ranges::any_of(world.entities, [](const auto& entry) {
                        return entry.second.team == Team::enemies;
                    });
    for (const Brick& brick : world.arena.bricks()) {
        opened_[brick.cell] = stray_fire || !brick.solid() ? 1 : 0;
    }
    const auto is_a_key = [](const Find& find) {
        return find.kind == FindKind::key && find.in_play();
    };
    has_key_ = std::ranges::any_of(world.runners, &Runner::has_key) ||
               std::ranges::any_of(world.finds, is_a_key);
    // Each round is linear. After this many, everything counts as open, which errs on the safe
    // side.
    constexpr int most_rounds = 40;
    for (int round = 0; spread(world); ++round) {
        if (round == most_rounds) {
            opened_ = {tiles.width(), tiles.height(), 1};
        }
    }
}

bool Reach::passable(const World& world, Cell cell) const {
    return opened_.contains(cell) && !never_opens(world.arena.tile(cell)) &&
           (!world.arena.solid(cell) || opened_[cell] != 0);
}

/// Blocks go down and sideways, and up only as floats or ramps.
void Reach::spread_blocks(const World& world) {
    blocky_ = {opened_.width(), opened_.height()};
    std::vector<Cell> cells;
    const auto add = [&](Cell cell) {
        if (passable(world, cell) && std::exchange(blocky_[cell], 1) == 0) {
            cells.push_back(cell);
        }
    };
    for (const auto& [id, block] : world.blocks.space().bodies()) {
        for (const Cell cell : cells_under(bounds(block.world_outline).grown(-1))) {
            add(cell);
        }
    }
    for (const auto& [id, entity] : world.entities) {
        if (world.archetype_of(entity).supply) {
            add(cell_at(world.position_of(entity)));
        }
    }
    while (!cells.empty()) {
        const Cell cell = cells.back();
        cells.pop_back();
        for (const Cell next : {cell.beside(-1), cell.beside(1), cell.below()}) {
            add(next);
        }
        if (has_ramps_ || world.arena.terrain()[cell] == Ground::water) {
            add(cell.above());
        }
    }
}

void Reach::enter(const World& world, Cell cell, int dx, bool falling) {
    if (opens_for(world.arena.tile(cell), dx, has_key_) && std::exchange(opened_[cell], 1) == 0) {
        opened_more_ = true;
    }
    const Tile tile = world.arena.tile(cell);
    const bool closes = tile == Tile::brick || tile == Tile::shutter;
    finds_danger_ = finds_danger_ || world.arena.drowns(cell) || cell.y >= opened_.height() ||
                    (passable(world, cell) && (closes || blocky_[cell] != 0));
    const std::uint8_t bit = falling ? 2 : 1;
    if (passable(world, cell) && !world.arena.drowns(cell) && (entered_[cell] & bit) == 0) {
        entered_[cell] |= bit;
        open_.emplace_back(cell, falling);
    }
}

bool Reach::shoot_along(const World& world, Cell from, int dx) {
    const std::uint8_t bit = dx < 0 ? 1 : 2;
    bool opened = false;
    for (Cell cell = from; opened_.contains(cell) && (swept_[cell] & bit) == 0;
         cell = cell.beside(dx)) {
        if (world.arena.tile(cell) == Tile::brick) {
            opened = std::exchange(opened_[cell], 1) == 0 || opened;
        } else if (!passable(world, cell)) {
            break;
        }
        swept_[cell] |= bit;
    }
    return opened;
}

void Reach::leave(const World& world, Cell cell, bool falling) {
    const Arena& arena = world.arena;
    const Tile below = arena.tile(cell.below());
    finds_exit_ = finds_exit_ || arena.tile(cell) == Tile::exit;
    // One who falls past a chest may brush it.
    const bool at_the_key =
        arena.key_cell() == cell ||
        (falling && (arena.key_cell() == cell.beside(-1) || arena.key_cell() == cell.beside(1)));
    if (at_the_key && !std::exchange(has_key_, true)) {
        opened_more_ = true;
    }
    const bool on_bridge = bridge_carries(arena, cell.below(), falling);
    const bool climbs = has_foothold(arena, cell, true); // only a ladder stops a fall
    const bool carried =
        starts_solid(below) || on_bridge || climbs || blocky_.value_or(cell.below(), 0) != 0;
    // One can also hang by the hands from a ladder's last rung.
    if (carried || arena.ladder(cell.above())) {
        for (const int dx : {-1, 1}) {
            opened_more_ = shoot_along(world, cell, dx) || opened_more_;
            enter(world, cell.beside(dx), dx, false);
        }
    }
    // No square of a tile or more gets under one who stands in a pit that is one tile wide.
    const bool hemmed_in = only_squares_ && never_opens(below) &&
                           never_opens(arena.tile(cell.beside(-1))) &&
                           never_opens(arena.tile(cell.beside(1)));
    if (can_climb(arena, cell, -1) ||
        (blocky_[cell] != 0 &&
         ((has_ramps_ && !hemmed_in) || info_of(below).ground == Ground::water))) {
        enter(world, cell.above(), 0, false);
    }
    if (!on_bridge) {
        enter(world, cell.below(), 0, !climbs);
        if (carried && !climbs) {
            enter(world, cell.below(), 0, false); // lowered by a block or a trapdoor
        }
    }
}

void Reach::set_out(const World& world, const Runner& runner) {
    if (runner.alive()) {
        // It may stand on the very edge of a neighbour's floor, or hang from a neighbour's ladder.
        for (const Cell cell : cells_under(runner.walker.box())) {
            enter(world, cell, 0, false);
            enter(world, cell, 0, runner.walker.stance == Stance::falling);
        }
    }
    if (runner.lives_left() > 0 && (deaths_ == Deaths::allowed || !runner.alive())) {
        enter(world, runner.start, 0, false);
    }
}

bool Reach::spread(const World& world) {
    opened_more_ = false;
    spread_blocks(world);
    entered_ = swept_ = {opened_.width(), opened_.height()};
    for (const Runner& runner : world.runners) {
        set_out(world, runner);
    }
    while (!open_.empty()) {
        const auto [cell, falling] = open_.back();
        open_.pop_back();
        leave(world, cell, falling);
    }
    for (const Circuit& circuit : world.circuits) {
        const bool held = std::ranges::any_of(circuit.plates, [&](const Circuit::Plate& plate) {
            return includes(plate.cell) || blocky_[plate.cell] != 0 || !world.guards.empty();
        });
        for (const Cell shutter : circuit.shutters) {
            opened_more_ = (held && std::exchange(opened_[shutter], 1) == 0) || opened_more_;
        }
    }
    return opened_more_;
}

} // namespace kladfall
