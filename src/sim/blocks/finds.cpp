#include "sim/blocks/finds.hpp"

#include "sim/blocks/assembly.hpp"
#include "sim/world.hpp"

namespace kladfall {
namespace {

/// -1 or 1, toward the nearer bank that has room above it, or 0 if the pool has none.
float way_to_bank(const Arena& arena, Cell water) {
    std::optional<int> nearest;
    for (const int way : {-1, 1}) {
        int offset = way;
        for (; arena.drowns(water.beside(offset)); offset += way) {
        }
        if (!arena.solid(water.beside(offset).above()) &&
            (!nearest || std::abs(offset) < std::abs(*nearest))) {
            nearest = offset;
        }
    }
    return nearest ? std::copysign(1.0F, static_cast<float>(*nearest)) : 0;
}

void float_find(Find& find, const Obstacles& obstacles) {
    constexpr float drift = 0.8F; // px a tick
    const Cell cell = cell_at(find.position);
    const bool on_top = is_surface(obstacles.arena.terrain(), cell);
    const float rise =
        on_top ? std::min(find.position.y - cell.corner().y - water_line, drift) : drift;
    find.fall_speed = 0;
    find.position += obstacles.free_move(find.box(), {0, -rise});
    find.position += obstacles.free_move(
        find.box(), {on_top ? way_to_bank(obstacles.arena, cell) * drift : 0, 0});
}

void drop_find(Find& find, const Obstacles& obstacles) {
    find.fall_speed = std::min(find.fall_speed + tuning::fall_acceleration, tuning::top_fall_speed);
    const Cell under = cell_at(find.position).below();
    const float to_ledge = under.corner().y - find.box().max.y;
    if (ground_at(obstacles.arena.terrain(), under) == Ground::ledge && to_ledge > -contact_slack) {
        find.fall_speed = std::clamp(to_ledge, 0.0F, find.fall_speed);
    }
    const std::optional<Obstruction> floor = obstacles.sweep(find.box(), {0, find.fall_speed});
    find.position.y += find.fall_speed * (floor ? floor->fraction : 1);
    if (floor) {
        // It slides off a steep face, and else rides what it lies on.
        const Body* block = floor->block ? obstacles.blocks.find(*floor->block) : nullptr;
        const float carried =
            block != nullptr ? block->motion.velocity_at(find.position).x * tick_seconds : 0;
        const bool steep = std::abs(floor->normal.x) > 0.6F;
        find.position +=
            obstacles.free_move(find.box(), {carried + (steep ? floor->normal.x : 0), 0});
        find.fall_speed = steep ? find.fall_speed : 0;
    }
}

void move_loose_find(Find& find, const Obstacles& obstacles) {
    if (obstacles.blocked(find.box())) {
        // Too deeply buried, it waits there to be dug out again.
        find.position += obstacles.way_out(find.box(), 1.5F * tile_size).value_or(Vec2{});
    } else if (obstacles.arena.drowns(cell_at(find.position))) {
        float_find(find, obstacles);
    } else {
        drop_find(find, obstacles);
    }
}

void offer_find(World& world, Find& find) {
    constexpr float reach = 6; // enough for one that floats against the bank
    for (Runner& runner : world.runners) {
        if (runner.alive() && runner.walker.box().grown(reach).overlaps(find.box()) &&
            !shielded(world.arena.terrain(), runner.walker.centre(), find.position)) {
            find.state = Find::State::taken;
            runner.gold += find.kind == FindKind::gold ? 1 : 0;
            runner.has_key = runner.has_key || find.kind == FindKind::key;
            world.emit(event::FindTaken{find.position, find.kind});
            return;
        }
    }
}

} // namespace

Find Find::placed(const FindSpec& spec, const Space& space) {
    Find find{.kind = spec.kind, .position = spec.at, .previous = spec.at};
    if (const Body* block = block_holding(space, spec.at)) {
        find.state = State::inlaid;
        find.inlay = Attachment::on(block, spec.at);
    }
    return find;
}

bool follow_inlay(Find& find, const World& world) {
    const Space& space = world.blocks.space();
    find.inlay = find.inlay ? after_splits(space, *find.inlay, world.events) : std::nullopt;
    find.position = find.inlay ? space.pose_of(*find.inlay).position : find.position;
    return find.inlay.has_value();
}

void step_finds(World& world) {
    for (Find& find : world.finds) {
        find.previous = find.position;
        if (find.state == Find::State::inlaid && !follow_inlay(find, world)) {
            find.state = Find::State::loose;
            world.emit(event::FindDropped{find.position, find.kind});
        }
        if (find.state != Find::State::loose) {
            continue;
        }
        move_loose_find(find, world.obstacles());
        if (find.box().min.y > world.arena.bounds().max.y) {
            find.state = Find::State::lost;
            world.emit(event::FindLost{find.position, find.kind});
        } else {
            offer_find(world, find);
        }
    }
}

} // namespace kladfall
