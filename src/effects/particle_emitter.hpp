#pragma once

#include "effects/particles.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// Turns what happens into particles. A view, made for one tick.
struct ParticleEmitter {
    Particles& particles;
    const World& world;
    const Catalog& catalog;

    /// A piece too small to split goes up in dust.
    void crumble(const Piece& piece) const;

    void on(const event::ShotFired& shot) const;
    void on(const event::BulletHitCell& hit) const;
    void on(const event::BulletHitBlock& hit) const;
    void on(const event::BulletHitArmour& hit) const;
    void on(const event::BrickChipped& chip) const;
    void on(const event::BrickClosed& closed) const;
    void on(const event::DoorOpened& door) const;
    void on(const event::ChestOpened& chest) const;
    void on(const event::BlockStruck& struck) const;
    void on(const event::Destroyed& thing) const;
    void on(const event::FuseLit& fuse) const;
    void on(const event::Blasted& blasted) const;
    void on(const event::BlockPlaced& placed) const;
    void on(const event::BlockPlunged& plunge) const;
    void on(const event::EntityHurt& hurt) const;
    void on(const event::EntityDestroyed& destroyed) const;
    void on(const event::BlockPushed& push) const;
    void on(const event::GbotBlocked& blocked) const;
    void on(const event::Landed& landing) const;
    void on(const event::ActorDied& death) const;
    void on(const event::ActorReturned& actor) const;
};

} // namespace kladfall
