#include "effects/cue_writer.hpp"

namespace kladfall {
namespace {

struct JointSounds {
    std::string_view move;
    std::string_view strain;
    std::string_view snap;
};

const JointSounds& sounds_of(JointKind kind) {
    static constexpr std::array<JointSounds, joint_kind_names.size()> sounds{{
        {"hinge_move", "hinge_strain", "hinge_snap"},
        {"slider_move", "slider_strain", "slider_snap"},
        {"rope_move", "rope_strain", "rope_snap"},
        {"chain_move", "chain_strain", "chain_snap"},
    }};
    return sounds.at(static_cast<std::size_t>(kind));
}

struct CueWriter {
    std::vector<Cue>& cues;
    const World& world;
    const Catalog& catalog;

    void play(std::string_view sound, std::optional<Vec2> position, float volume = 1) const {
        if (!sound.empty()) {
            cues.push_back({sound, position, std::min(volume, 1.0F)});
        }
    }
    [[nodiscard]] const Material& material_of(const Piece& piece) const {
        return catalog.materials[piece.fragment.material];
    }

    void on(const event::ShotFired& shot) const {
        play(catalog.cast.weapons[shot.weapon].sound, shot.muzzle);
    }
    void on(const event::BulletHitCell& hit) const {
        if (world.arena.tile(hit.cell) != Tile::brick) {
            play("ricochet", hit.point);
        }
    }
    void on(const event::BulletHitBlock& hit) const {
        play(material_of(hit.block).hit_sound, hit.point);
    }
    void on(const event::BulletHitArmour& hit) const { play("guard_stagger", hit.point); }
    void on(const event::BrickChipped& chip) const { play("brick_chip", chip.cell.centre()); }
    void on(const event::BrickClosing& brick) const { play("brick_warn", brick.cell.centre()); }
    void on(const event::BrickClosed& brick) const { play("brick_close", brick.cell.centre()); }
    void on(const event::DoorOpened& door) const {
        play(world.arena.tile(door.cell) == Tile::gate ? "gate" : "door", door.cell.centre());
    }
    void on(const event::DoorRattled& door) const { play("locked", door.cell.centre()); }
    void on(const event::ChestOpened& chest) const {
        play("chest", chest.cell.centre());
        if (chest.held_key) {
            play("key", std::nullopt);
        }
    }
    void on(const event::BlockStruck& struck) const {
        constexpr float loudest_speed = 8 * tile_size;
        play(material_of(struck.block).hit_sound, struck.point, struck.speed / loudest_speed);
    }
    void on(const event::Destroyed& thing) const {
        const Vec2 place = thing.blow.position;
        if (const BrokenBlock* block = thing.block()) {
            const Fragment& parent = block->parent.fragment;
            if (parent.bears()) {
                play(material_of(block->parent).break_sound, place, 0.45F + parent.size() / 128);
            } else {
                play("crumble", place);
            }
            if (block->cause == BreakCause::ground) {
                play("grind", place);
            }
        }
        if (thing.pattern) {
            play(catalog.patterns[*thing.pattern].sound, place);
        }
    }
    void on(const event::StructureCracked& crack) const { play("structure_crack", crack.point); }
    void on(const event::BlocksBonded& bonded) const {
        play("place", bonded.blocks.at(0).second.position);
    }
    void on(const event::JointAdded& added) const { play("place", added.point); }

    void on(const event::JointWorked& work) const {
        play(work.straining ? sounds_of(work.kind).strain : sounds_of(work.kind).move, work.point);
    }

    void on(const event::JointSnapped& snapped) const {
        play(sounds_of(snapped.kind).snap, snapped.point());
    }
    void on(const event::FindDropped& find) const { play("find_drop", find.point); }
    void on(const event::FindTaken& find) const {
        play(find.kind == FindKind::key ? "key" : "chest", find.point);
    }
    void on(const event::FindLost& /*find*/) const { play("precious_lost", std::nullopt); }
    void on(const event::PreciousLost& /*block*/) const { play("precious_lost", std::nullopt); }
    void on(const event::TimerTicked& timer) const { play("timer_tick", timer.cell.centre()); }

    void on(const event::FuseLit& fuse) const { play("fuse", fuse.point); }
    void on(const event::Blasted& blast) const { play("explosion", blast.centre); }
    void on(const event::BlockPlaced& placed) const {
        play("place", placed.block.motion.pose.position, placed.block.fragment.size() / tile_size);
    }
    void on(const event::PropRolled& rolled) const { play("roll", rolled.point); }
    void on(const event::BlockPlunged& plunge) const { play("plunge", plunge.point); }
    void on(const event::PlateMoved& plate) const {
        play(plate.pressed ? "plate_down" : "plate_up", plate.cell.centre());
    }
    void on(const event::ShuttersMoved& shutters) const {
        play(shutters.open ? "shutter_open" : "shutter_close", shutters.cell.centre());
    }
    void on(const event::WindingUp& enemy) const {
        play(catalog.cast.weapons[enemy.weapon].wind_up_sound, enemy.point);
    }
    void on(const event::AmmoSpent& spent) const { play("ammo_out", spent.point); }
    void on(const event::EntityCreated& created) const {
        play(catalog.cast.archetypes[created.type].create_sound, created.point);
    }
    void on(const event::EntityHurt& hurt) const {
        play(catalog.cast.archetypes[hurt.type].hurt_sound, hurt.point);
    }
    void on(const event::EntityDestroyed& destroyed) const {
        play(catalog.cast.archetypes[destroyed.type].destroy_sound, destroyed.point);
    }
    void on(const event::BlockPushed& push) const { play("scrape", push.point); }
    void on(const event::GbotBlocked& blocked) const {
        play(blocked.flat_battery ? "battery_empty" : "grind", blocked.point, 0.6F);
    }
    void on(const event::Footstep& step) const {
        const bool left_foot = cell_at(step.feet).x % 2 == 0;
        const std::string_view foot = left_foot ? "step_1" : "step_2";
        play(step.on_ladder ? "rung" : foot, step.feet, step.kind == ActorKind::runner ? 1 : 0.4F);
    }
    void on(const event::Landed& landing) const {
        play("land", landing.feet, landing.speed / tuning::top_fall_speed);
    }
    void on(const event::ActorDied& death) const {
        if (death.cause == Death::drowned) {
            play("splash", death.centre);
        }
    }
    void on(const event::GuardReturning& guard) const { play("guard_warn", guard.cell.centre()); }
    void on(const event::ActorReturned& actor) const {
        if (actor.kind == ActorKind::runner) {
            play("respawn", actor.centre);
        }
    }
    void on(const event::LevelEnded& end) const {
        play(end.outcome == Outcome::won ? "win" : "lose", std::nullopt);
    }
};

} // namespace

void write_cues(std::vector<Cue>& cues, const World& world, const RubbleEvents& rubble) {
    const CueWriter writer{cues, world, *world.catalog};
    dispatch(world.events, writer);
    if (rubble.landings > 1) {
        writer.play("patter", rubble.last_landing, 0.3F + static_cast<float>(rubble.landings) / 12);
    }
    for (const event::Destroyed& split : rubble.splits) {
        writer.on(split);
    }
}

} // namespace kladfall
