#include "sim/actors/runner.hpp"

#include "sim/actors/cell_moves.hpp"
#include "sim/entities/armament.hpp"
#include "sim/world.hpp"
#include <algorithm>

namespace kladfall {
namespace {

void wait_for_next_life(World& world, Runner& runner, Tick died_at) {
    if (runner.lives_left() > 0 && world.tick - died_at >= tuning::runner_respawn) {
        --runner.lives;

        runner.immune_until = world.tick + tuning::respawn_immunity;
        runner.fire_memory = 0;
        respawn(world, runner);
    }
}

void open_doors(World& world, const Runner& runner, int walking) {
    // A little ahead of the touch, so that a door that gives way costs no speed.
    constexpr float reach = 4;
    for (const Cell cell : cells_under(runner.walker.box().grown(reach))) {
        const Tile tile = world.arena.tile(cell);
        if (!is_door(tile) || !world.arena.solid(cell)) {
            continue;
        }
        const Cell own = runner.walker.cell();
        const bool ahead = walking != 0 && cell == own.beside(walking);
        const bool in_line = cell.x == own.x || cell.y == own.y;
        if (opens_for(tile, ahead ? walking : 0, runner.has_key && in_line)) {
            world.arena.set_opened(cell, world.tick);
            world.emit(event::DoorOpened{cell});
            world.solidity_changed(cell);
        } else if (ahead && runner.walker.velocity.x != 0) {
            world.emit(event::DoorRattled{cell, runner.id});
        }
    }
}

void open_chests(World& world, Runner& runner) {
    for (const Cell cell : cells_under(runner.walker.box().grown(-5))) {
        if (is_chest(world.arena.tile(cell)) && !world.arena.openable(cell)->opened_at) {
            world.arena.set_opened(cell, world.tick);
            const bool held_key = world.arena.key_cell() == cell;
            ++runner.gold;
            runner.has_key = runner.has_key || held_key;
            world.emit(event::ChestOpened{cell, held_key});
        }
    }
}

void shoot(World& world, Runner& runner, bool held, bool pressed) {
    runner.fire_memory = pressed ? tuning::press_memory + 1 : std::max(runner.fire_memory - 1, 0);
    Entity& body = world.entities.at(runner.body);
    if ((held || runner.fire_memory > 0) && body.armament &&
        world.tick >= body.armament->ready_at && runner.walker.stance != Stance::falling) {
        runner.fire_memory = 0;
        runner.last_shot = world.tick;
        body.armament->aim = {static_cast<float>(runner.walker.facing), 0};
        fire(world, body, *body.armament);
    }
}

} // namespace

void seat_players(World& world, unsigned present) {
    while (!world.runners.empty() && world.runners.size() < max_runners &&
           present >> world.runners.size() != 0) {
        world.add_absent_runner();
    }
    const bool key_held = std::ranges::any_of(world.runners, &Runner::has_key);
    for (Runner& runner : world.runners) {
        const bool away = (present >> static_cast<unsigned>(runner.id) & 1U) == 0;
        if (away && !runner.away) {
            world.entities.erase(runner.alive() ? runner.body : EntityId{UINT32_MAX});
            runner.lives = runner.lives_left();
            runner.died_at = world.tick;
        } else if (!away && runner.away) {
            runner.lives = std::max(runner.lives, 1);
            runner.immune_until = world.tick + tuning::respawn_immunity;
            respawn(world, runner);
        }
        runner.away = away;
    }
    // The key must not leave with its holder.
    const bool key_gone = key_held && std::ranges::none_of(world.runners, [](const Runner& r) {
                              return r.has_key && !r.away;
                          });
    for (Runner& runner : world.runners) {
        runner.has_key = runner.has_key || key_gone;
    }
}

void step_runner(World& world, Runner& runner, Buttons buttons) {
    if (runner.away) {
        return;
    }
    if (runner.died_at) {
        wait_for_next_life(world, runner, *runner.died_at);
        return;
    }
    const bool fire_pressed = buttons.fire && !runner.walker.held.fire;
    open_doors(world, runner, buttons.horizontal());
    const MoveReport report = walk(world, runner, buttons);
    if (report.pushed && world.authoritative) {
        const int way = buttons.horizontal();
        const Vec2 hands =
            runner.walker.centre() + Vec2{static_cast<float>(way) * tuning::walker_size.x / 2, 0};
        world.blocks.push(*report.pushed, way, hands);
        if (runner.walker.feet.x != runner.walker.previous.x) {
            world.emit(event::BlockPushed{{hands.x, runner.walker.feet.y}});
        }
    }
    shoot(world, runner, buttons.fire, fire_pressed);
    if (world.authoritative) {
        open_chests(world, runner);
    }
}

int hearts_of(const World& world, const Runner& runner) {
    const Entity* body = world.find(runner.body);
    return body != nullptr && body->health ? body->health->now : 0;
}

} // namespace kladfall
