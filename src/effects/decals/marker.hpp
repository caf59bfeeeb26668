#pragma once

#include "effects/decals/decal_pool.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// Turns what happens into marks. A view over the pool, made for one tick.
struct Marker {
    DecalPool& pool;
    const World& world;
    const Catalog& catalog;
    Random& random;

    /// A mark of this type, as the surface's mapping has it, at `point` in the anchor's frame.
    void mark(DecalType type, Surface surface, const Anchor& anchor, Vec2 point) const;
    /// These take a point in the arena. The first two do nothing where there is no such surface.
    void mark_cell(DecalType type, Cell cell, Vec2 point) const;
    void mark_floor(DecalType type, Surface surface, Vec2 point) const;
    void mark_block(DecalType type, const Piece& block, Vec2 point) const;

    void on(const event::BulletHitCell& hit) const;
    void on(const event::BulletHitBlock& hit) const;
    void on(const event::BrickChipped& chip) const;
    void on(const event::DoorOpened& door) const;
    void on(const event::BlockStruck& struck) const;
    void on(const event::BlockBroke& broke) const;
    void on(const event::BlockLeft& left) const;
    void on(const event::GbotBlocked& blocked) const;
    void on(const event::ActorDied& death) const;

private:
    /// The view is from the side, so a hit on an edge is drawn a little way into the face.
    [[nodiscard]] Vec2 sunk(Vec2 point, Vec2 direction) const;
};

} // namespace kladfall
