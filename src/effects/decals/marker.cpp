#include "effects/decals/marker.hpp"

namespace kladfall {

void Marker::mark(DecalType type, Surface surface, const Anchor& anchor, Vec2 point) const {
    if (const DecalMapping* mapping = catalog.decals.find(surface, type)) {
        const float angle = radians(random.within(mapping->rotation));
        pool.add({anchor,
                  {point, angle},
                  random.within(mapping->half_width) * tile_size,
                  mapping->material});
    }
}

void Marker::mark_cell(DecalType type, Cell cell, Vec2 point) const {
    const Tile tile = world.arena.tiles().value_or(cell, Tile::empty);
    if (tile == Tile::wall) {
        mark(type, Surface::concrete, anchor::Walls{}, point);
    } else if (starts_solid(tile) && world.arena.solid(cell)) {
        const Surface door = tile == Tile::gate ? Surface::metal : Surface::wood;
        mark(type, is_door(tile) ? door : Surface::concrete, anchor::OneCell{cell}, point);
    }
}

void Marker::mark_floor(DecalType type, Surface surface, Vec2 point) const {
    if (world.arena.tiles().value_or(cell_at(point), Tile::empty) == Tile::wall) {
        mark(type, surface, anchor::Walls{}, point);
    }
}

void Marker::mark_block(DecalType type, const Piece& block, Vec2 point) const {
    const Fragment& fragment = block.fragment;
    Vec2 local = block.motion.pose.to_local(point);
    for (int tries = 0; tries < 8 && !contains(fragment.outline, local); ++tries) {
        local = local * 0.8F;
    }
    mark(type, catalog.materials[fragment.material].surface, anchor::Block{fragment.lineage},
         fragment.picture_centre + local);
}

Vec2 Marker::sunk(Vec2 point, Vec2 direction) const {
    const float depth = random.between(3, 12);
    return point + direction * depth + perpendicular(direction) * random.between(-6, 6);
}

void Marker::on(const event::BulletHitCell& hit) const {
    if (world.arena.tile(hit.cell) != Tile::brick) {
        mark_cell(DecalType::bullet_hole, hit.cell, sunk(hit.point, hit.direction));
    }
}

void Marker::on(const event::BulletHitBlock& hit) const {
    mark_block(DecalType::bullet_hole, hit.block, sunk(hit.point, hit.direction));
}

/// The quarter that was hit is gone, so the hole shows in the one behind it.
void Marker::on(const event::BrickChipped& chip) const {
    pool.trim(chip.cell, world.arena);
    const Brick& brick = *world.arena.brick(chip.cell);
    const int behind = chip.quarter + (chip.direction.x > 0 ? 1 : -1);
    if (brick.intact(behind)) {
        mark_cell(DecalType::bullet_hole, chip.cell,
                  brick.quarter_rect(behind).centre() + Vec2{0, random.between(-7, 7)});
    }
}

void Marker::on(const event::DoorOpened& door) const {
    pool.trim(door.cell, world.arena);
}

void Marker::on(const event::BlockStruck& struck) const {
    constexpr float cracking_strain = 0.4F;
    if (struck.strain < cracking_strain) {
        return;
    }
    mark_block(DecalType::crack, struck.block, sunk(struck.point, struck.normal));
    if (struck.by_terrain && catalog.materials[struck.block.fragment.material].impact_factor >= 1) {
        const Vec2 point = sunk(struck.point, -struck.normal);
        mark_cell(DecalType::crack, cell_at(point), point);
    }
}

void Marker::on(const event::BlockBroke& broke) const {
    pool.hand_down(broke.parent, broke.children);
}

void Marker::on(const event::BlockLeft& left) const {
    pool.hand_down(left.block, {});
}

void Marker::on(const event::GbotBlocked& blocked) const {
    constexpr float chance_a_tick = 0.06F;
    if (!blocked.flat_battery && random.chance(chance_a_tick)) {
        const Vec2 point = blocked.point - blocked.normal * 2;
        mark_cell(DecalType::scorch, cell_at(point), point);
    }
}

void Marker::on(const event::ActorDied& death) const {
    if (death.cause == Death::drowned || death.cause == Death::fell) {
        return;
    }
    const bool machine = death.kind == ActorKind::guard;
    const Surface body = machine ? Surface::metal : Surface::flesh;
    if (machine) {
        mark(DecalType::scorch, Surface::concrete, anchor::BackWall{}, death.centre);
    }
    mark(DecalType::blood, body, anchor::BackWall{}, death.centre);
    mark_floor(DecalType::blood, body, death.centre + Vec2{0, tuning::walker_size.y / 2 + 2});
}

} // namespace kladfall
