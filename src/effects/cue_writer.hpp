#pragma once

#include "effects/cue.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// Turns what happens into sounds. A view, made for one tick.
struct CueWriter {
    std::vector<Cue>& cues;
    const World& world;
    const Catalog& catalog;

    /// This many grains have landed.
    void patter(Vec2 place, int landings) const;

    void on(const event::ShotFired& shot) const;
    void on(const event::BulletHitCell& hit) const;
    void on(const event::BulletHitBlock& hit) const;
    void on(const event::BulletHitArmour& hit) const;
    void on(const event::BrickChipped& chip) const;
    void on(const event::BrickClosing& brick) const;
    void on(const event::BrickClosed& brick) const;
    void on(const event::DoorOpened& door) const;
    void on(const event::DoorRattled& door) const;
    void on(const event::ChestOpened& chest) const;
    void on(const event::BlockStruck& struck) const;
    void on(const event::Destroyed& thing) const;
    void on(const event::FuseLit& fuse) const;
    void on(const event::Blasted& blast) const;
    void on(const event::BlockPlaced& placed) const;
    void on(const event::PropRolled& rolled) const;
    void on(const event::BlockPlunged& plunge) const;
    void on(const event::PlateMoved& plate) const;
    void on(const event::ShuttersMoved& shutters) const;
    void on(const event::WindingUp& enemy) const;
    void on(const event::AmmoSpent& spent) const;
    void on(const event::EntityCreated& created) const;
    void on(const event::EntityHurt& hurt) const;
    void on(const event::EntityDestroyed& destroyed) const;
    void on(const event::BlockPushed& push) const;
    void on(const event::GbotBlocked& blocked) const;
    void on(const event::Footstep& step) const;
    void on(const event::Landed& landing) const;
    void on(const event::ActorDied& death) const;
    void on(const event::GuardReturning& guard) const;
    void on(const event::ActorReturned& actor) const;
    void on(const event::LevelEnded& end) const;

private:
    void play(std::string_view sound, std::optional<Vec2> position, float volume = 1) const {
        if (!sound.empty()) {
            cues.push_back({sound, position, std::min(volume, 1.0F)});
        }
    }

    [[nodiscard]] const Material& material_of(const Piece& piece) const {
        return catalog.materials[piece.fragment.material];
    }
};

} // namespace kladfall
