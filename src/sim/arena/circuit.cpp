#include "sim/arena/circuit.hpp"

#include "sim/world.hpp"

#include <algorithm>

namespace kladfall {

namespace {

bool actor_in(World& world, Rect area) {
    bool found = false;
    world.for_each_living(
        [&](const Actor& actor) { found = found || actor.walker.box().overlaps(area); });
    return found;
}

bool is_held_down(World& world, Cell plate) {
    const Rect cell = plate.rect();
    const Rect button{{cell.min.x + 5, cell.max.y - 5}, {cell.max.x - 5, cell.max.y - 1}};
    return actor_in(world, button) || world.obstacles().block_in(button);
}

bool is_jammed(World& world, Cell shutter) {
    // A block that leans a hair into the cell is eased out by the physics.
    return actor_in(world, shutter.rect().grown(-contact_slack)) ||
           world.obstacles().block_in(shutter.rect().grown(-2));
}

} // namespace

Circuit::Circuit(const Link& link) : shutters(link.shutters), hold(link.hold), latch(link.latch) {
    for (const Cell cell : link.plates) {
        plates.push_back({cell});
    }
}

bool Circuit::is_held() const {
    return std::ranges::any_of(plates, &Plate::pressed);
}

Tick Circuit::time_left(Tick now) const {
    return released_at && !is_held() ? std::clamp<Tick>(*released_at + hold - now, 0, hold) : 0;
}

void step_circuit(World& world, Circuit& circuit) {
    const bool was_held = circuit.is_held();
    for (Circuit::Plate& plate : circuit.plates) {
        if (is_held_down(world, plate.cell) != plate.pressed) {
            plate.pressed = !plate.pressed;
            world.emit(event::PlateMoved{plate.cell, plate.pressed});
        }
    }
    if (was_held && !circuit.is_held() && (circuit.hold > 0 || circuit.latch)) {
        circuit.released_at = world.tick;
    }
    if (const Tick left = circuit.time_left(world.tick); left > 0 && left % ticks_per_second == 0) {
        world.emit(event::TimerTicked{circuit.plates[0].cell});
    }
    const bool on = circuit.is_on(world.tick);
    const auto jammed = [&](Cell shutter) { return is_jammed(world, shutter); };
    if (on == circuit.open || circuit.shutters.empty() ||
        (!on && std::ranges::any_of(circuit.shutters, jammed))) {
        return;
    }
    circuit.open = on;
    circuit.moved_at = world.tick;
    for (const Cell shutter : circuit.shutters) {
        world.arena.set_shutter(shutter, on);
        world.solidity_changed(shutter);
    }
    world.emit(event::ShuttersMoved{circuit.shutters[0], on});
}

} // namespace kladfall
