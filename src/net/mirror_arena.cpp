#include "net/mirror.hpp"

namespace kladfall {

// The mirror's bricks, doors and plates. It raises their events from their changes, so
// that none of those is ever lost.

void Mirror::apply_brick(Brick before, const std::string& bytes) {
    World& world = *world_;
    Brick brick{before.cell};
    if (!bytes.empty()) {
        read_record(bytes, brick);
    }
    if (brick.destroyed_at) {
        // The picture of its regrowth counts from there.
        brick.destroyed_at = std::min(*brick.destroyed_at, world.tick + delay);
    }
    world.arena.mirror_brick(brick);
    for (int quarter = 0; quarter < Brick::quarter_count; ++quarter) {
        if (before.intact(quarter) && !brick.intact(quarter)) {
            world.emit(event::BrickChipped{
                brick.cell, quarter, {quarter < brick.damaged_left ? 1.0F : -1.0F, 0}});
        }
    }
    if (brick.solid() == before.solid()) {
        return;
    }
    world.solidity_changed(brick.cell);
    world.emit(brick.solid() ? Event(event::BrickClosed{brick.cell})
                             : event::Destroyed{brick.cell,
                                                {brick.cell.centre()},
                                                world.catalog->patterns.find("brick")});
}

void Mirror::apply_openable(const Openable& openable) {
    World& world = *world_;
    const Cell cell = openable.cell;
    if (openable.opened_at) {
        return;
    }
    world.arena.set_opened(cell, world.tick);
    if (is_chest(world.arena.tile(cell))) {
        world.emit(event::ChestOpened{cell, world.arena.key_cell() == cell});
    } else {
        world.emit(event::DoorOpened{cell});
        world.solidity_changed(cell);
    }
}

void Mirror::apply_circuit(Circuit& circuit, const std::string& bytes) {
    World& world = *world_;
    const Circuit before = circuit;
    read_record(bytes, circuit);
    for (std::size_t i = 0; i < circuit.plates.size(); ++i) {
        if (circuit.plates[i].pressed != before.plates[i].pressed) {
            world.emit(event::PlateMoved{circuit.plates[i].cell, circuit.plates[i].pressed});
        }
    }
    for (const Cell shutter :
         circuit.open != before.open ? circuit.shutters : std::vector<Cell>{}) {
        world.arena.set_shutter(shutter, circuit.open);
        world.solidity_changed(shutter);
        world.emit(event::ShuttersMoved{shutter, circuit.open});
    }
}

} // namespace kladfall
