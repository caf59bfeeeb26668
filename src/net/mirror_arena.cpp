#include "net/mirror.hpp"
#include "physics/split.hpp"
#include "sim/orders.hpp"

namespace kladfall {

// The mirror's bricks, doors, plates and blocks. It raises their events from their changes, so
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

void Mirror::apply_block(BodyId id, const std::string& bytes, const std::string* next,
                         float share) {
    BlockState now;
    BlockState later;
    read_record(bytes, now);
    read_record(next != nullptr ? *next : bytes, later);
    Space& space = world_->blocks.space_to_mirror();
    space.move_to(id, lerp(now.pose, later.pose, share));
    Destructible& wear = space.destructible(id);
    wear.health = wear.max_health * now.health;
}

void Mirror::add_block(std::uint32_t host_id, const Piece& piece) {
    if (bodies_.size() > 4 * max_level_blocks || bodies_.contains(host_id)) {
        throw Malformed();
    }
    bodies_[host_id] = world_->blocks.space_to_mirror().add(piece, Mobility::fixed).id;
    next_host_id_ = std::max(next_host_id_, host_id + 1);
}

void Mirror::apply_change(const BlockChange& change) {
    World& world = *world_;
    if (change.kind == BlockChange::placed) {
        const Piece piece =
            piece_of(change.place, world.catalog->materials, RootId{change.first_child});
        if (piece.fragment.bears()) {
            add_block(change.id, piece);
        }
        world.emit(event::BlockPlaced{piece});
        return;
    }
    const auto known = bodies_.extract(change.id);
    if (known.empty()) {
        return;
    }
    Body parent = world.blocks.space_to_mirror().remove(known.mapped());
    if (change.kind == BlockChange::left) {
        world.emit(event::BlockLeft{parent});
        return;
    }
    parent.motion = change.motion;
    const std::vector<Piece> children = split(parent, change.blow.position);
    std::uint32_t id = change.first_child;
    for (std::size_t i = 0; i < children.size(); ++i) {
        // The host says which children bear, so rounding here cannot shift the ids of the others.
        const bool bears = i < 32 ? (change.bearing >> i & 1U) != 0 : children[i].fragment.bears();
        if (bears && !children[i].fragment.smaller_than(tile_px - 1)) {
            add_block(id, children[i]);
        }
        id += bears ? 1 : 0;
    }
    world.emit(event::Destroyed{BrokenBlock{parent, children, change.cause}, change.blow,
                                parent.fragment.destructible.pattern});
}

} // namespace kladfall
