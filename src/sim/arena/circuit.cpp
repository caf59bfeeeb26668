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

Circuit::Circuit(const Link& link) : shutters(link.shutters) {
    for (const Cell cell : link.plates) {
        plates.push_back({cell});
    }
}

void step_circuit(World& world, Circuit& circuit) {
    bool held = false;
    for (Circuit::Plate& plate : circuit.plates) {
        if (is_held_down(world, plate.cell) != plate.pressed) {
            plate.pressed = !plate.pressed;
            world.emit(event::PlateMoved{plate.cell, plate.pressed});
        }
        held = held || plate.pressed;
    }
    const auto jammed = [&](Cell shutter) { return is_jammed(world, shutter); };
    if (held == circuit.open || circuit.shutters.empty() ||
        (!held && std::ranges::any_of(circuit.shutters, jammed))) {
        return;
    }
    circuit.open = held;
    circuit.moved_at = world.tick;
    for (const Cell shutter : circuit.shutters) {
        world.arena.set_shutter(shutter, held);
        world.solidity_changed(shutter);
    }
    world.emit(event::ShuttersMoved{circuit.shutters[0], held});
}

} // namespace kladfall
