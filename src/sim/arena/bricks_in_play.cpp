#include "sim/arena/bricks_in_play.hpp"

#include "sim/world.hpp"

namespace kladfall {
namespace {

void close_on(World& world, Cell cell, Actor& actor) {
    Walker& walker = actor.walker;
    if (!walker.box().overlaps(cell.rect().grown(-contact_slack))) {
        return;
    }
    const bool inside = cell.rect().contains(walker.centre());
    const std::optional<Vec2> way_out =
        inside ? std::nullopt : world.obstacles().way_out(walker.box(), tile_size / 2);
    if (way_out) {
        walker.feet += *way_out;
    } else {
        kill(world, actor, Death::walled_in);
    }
}

} // namespace

void chip_brick(World& world, Cell cell, Side from, float force) {
    const int quarter = world.arena.hit_brick(cell, from, world.tick);
    const Vec2 direction{from == Side::left ? 1.0F : -1.0F, 0};
    world.emit(event::BrickChipped{cell, quarter, direction});
    if (!world.arena.solid(cell)) {
        world.solidity_changed(cell);
        world.emit(event::Destroyed{
            cell, {cell.centre(), direction, force}, world.catalog->patterns.find("brick")});
    }
}

void regrow_bricks(World& world) {
    while (const std::optional<Cell> cell = world.arena.close_next_brick(world.tick)) {
        // A neighbour that has sunk or leans a hair into the cell is eased out by the physics.
        world.blocks.clear(cell->rect().grown(-2), world.events);
        world.solidity_changed(*cell);
        world.emit(event::BrickClosed{*cell});
        world.for_each_living([&](Actor& actor) { close_on(world, *cell, actor); });
    }
    for (const Cell cell : world.arena.regrowing()) {
        const std::optional<Tick> left = world.arena.brick(cell)->closes_in(world.tick);
        if (left > Brick::warning_ticks) {
            break;
        }
        if (left == Brick::warning_ticks) {
            world.emit(event::BrickClosing{cell});
        }
    }
}

} // namespace kladfall
