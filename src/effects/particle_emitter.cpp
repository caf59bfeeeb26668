#include "effects/particle_emitter.hpp"

namespace kladfall {
namespace {

using enum ParticleKind;

constexpr Colour white;
constexpr Colour floor_dust{190, 176, 160, 170};
constexpr Colour brick_red{196, 92, 62};
constexpr Colour water_blue{150, 210, 240};
constexpr Colour smoke{80, 76, 90};
constexpr Colour hemp{232, 196, 130};

ParticleKind shed_by(const Material& material, const Catalog& catalog) {
    switch (catalog.materials.surfaces[material.surface].like) {
    case Surface::metal: return spark;
    case Surface::wood: return splinter;
    case Surface::glass: return glint;
    case Surface::foliage: return leaf;
    default: return chip;
    }
}

ParticleKind kind_of(ParticleEffect effect) {
    switch (effect) {
    case ParticleEffect::chips: return chip;
    case ParticleEffect::sparks: return spark;
    case ParticleEffect::splinters: return splinter;
    case ParticleEffect::glints: return glint;
    case ParticleEffect::leaves: return leaf;
    case ParticleEffect::flames: return flame;
    default: return dust;
    }
}

struct ParticleEmitter {
    Particles& particles;
    const World& world;
    const Catalog& catalog;

    /// A piece too small to split goes up in dust.
    void crumble(const Piece& piece) const {
        const Material& material = catalog.materials[piece.fragment.material];
        const float size = piece.fragment.size();
        particles.add({dust,
                       1 + static_cast<int>(size / 10),
                       piece.motion.pose.position,
                       {},
                       0.8F,
                       material.dust.faded(0.55F),
                       size / 2});
    }
    void on(const event::ShotFired& shot) const {
        particles.add({muzzle, 1, shot.muzzle + shot.direction * 8, shot.direction * 0.1F});
    }
    void on(const event::BulletHitCell& hit) const {
        particles.add({flash, 1, hit.point});
        particles.add({spark, 4, hit.point - hit.direction, hit.direction * -1.5F, 2});
        particles.add({dust, 1, hit.point, hit.direction * -0.6F, 0.3F, floor_dust});
    }
    void on(const event::BulletHitBlock& hit) const {
        const Material& material = catalog.materials[hit.block.fragment.material];
        particles.add({flash, 1, hit.point});
        particles.add(
            {shed_by(material, catalog), 5, hit.point, hit.direction * -1.4F, 2, material.dust});
    }
    void on(const event::BulletHitArmour& hit) const {
        particles.add({flash, 1, hit.point});
        particles.add({spark, 8, hit.point, hit.direction * -2, 2.5F});
    }
    void on(const event::BrickChipped& chipped) const {
        const Vec2 centre = world.arena.brick(chipped.cell)->quarter_rect(chipped.quarter).centre();
        const Vec2 back = Vec2{0, -1} - chipped.direction;
        particles.add({chip, 9, centre, back, 1.8F, brick_red, 12});
        particles.add({dust, 3, centre, {}, 0.7F, brick_red.faded(0.7F), 12});
    }
    void on(const event::BrickClosed& closed) const {
        particles.add({dust, 8, closed.cell.centre(), {}, 1.5F, brick_red.faded(0.7F), 18});
    }
    void on(const event::DoorOpened& door) const {
        particles.add({dust, 5, door.cell.centre() + Vec2{0, 10}, {}, 1, floor_dust, 10});
    }
    void on(const event::ChestOpened& chest) const {
        const Vec2 lid = chest.cell.centre();
        particles.add({coin, 5, lid, {0, -2.8F}, 1.2F});
        particles.add({twinkle, chest.held_key ? 22 : 8, lid, {0, -0.8F}, 2, white, 8});
        if (chest.held_key) {
            particles.add({key, 1, lid, {0, -2.4F}});
        }
    }
    void on(const event::BlockStruck& struck) const {
        const int puffs =
            std::min(static_cast<int>(struck.speed * struck.block.fragment.size() / 1200), 12);
        particles.add({dust, puffs, struck.point, struck.normal * 0.3F, 1.5F, floor_dust,
                       struck.block.fragment.size() / 3});
    }
    void on(const event::Destroyed& thing) const {
        const BrokenBlock* block = thing.block();
        const Vec2 place = thing.blow.position;
        const Colour colour =
            block != nullptr ? catalog.materials[block->parent.fragment.material].dust : brick_red;
        const float size =
            block != nullptr ? std::min(block->parent.fragment.size(), 96.0F) : tile_size;
        const int amount = static_cast<int>(size / 10);
        particles.add({dust, amount / 2, place, {}, 1.2F, colour.faded(0.7F), size / 4});
        if (thing.pattern && catalog.patterns[*thing.pattern].particles != ParticleEffect::none) {
            const ParticleKind kind = kind_of(catalog.patterns[*thing.pattern].particles);
            particles.add({kind, 3 * amount, place, thing.blow.direction + Vec2{0, -1}, 2.4F,
                           kind == spark || kind == flame ? white : colour, size / 4});
        } else if (block != nullptr) {
            particles.add({shed_by(catalog.materials[block->parent.fragment.material], catalog),
                           amount,
                           place,
                           {0, -1},
                           2.4F,
                           colour,
                           6});
        }
        if (block != nullptr && block->cause == BreakCause::ground &&
            block->parent.fragment.bears()) {
            particles.add({spark, 5, place, {}, 3.5F, white, 8});
        }
    }
    void on(const event::BlocksBonded& bonded) const {
        for (const auto& [id, pose] : bonded.blocks) {
            particles.add({twinkle, 3, pose.position, {}, 0.6F, white, 12});
        }
    }

    void on(const event::JointAdded& added) const { particles.add({spark, 6, added.point, {}, 2}); }

    void on(const event::JointWorked& work) const {
        particles.add({work.kind == JointKind::rope ? splinter : spark,
                       work.straining ? 3 : 0,
                       work.point,
                       {0, -1},
                       1.5F,
                       hemp,
                       3});
    }

    void on(const event::JointSnapped& snapped) const {
        particles.add({snapped.kind == JointKind::rope ? splinter : spark,
                       14,
                       snapped.point(),
                       {0, -1},
                       3,
                       hemp,
                       4});
    }

    void on(const event::FindDropped& find) const {
        particles.add({twinkle, 14, find.point, {}, 1.8F, white, 8});
    }

    void on(const event::FindTaken& find) const {
        particles.add({find.kind == FindKind::key ? key : coin, 1, find.point, {0, -2.6F}});
        particles.add({twinkle, 14, find.point, {0, -0.8F}, 2, white, 8});
    }

    void on(const event::PreciousLost& block) const {
        particles.add({twinkle, 40, block.point, {}, 3.5F, {255, 110, 130}, 14});
    }

    void on(const event::FuseLit& fuse) const {
        particles.add({spark, 10, fuse.point, {0, -2.5F}, 2, white, 6});
    }
    void on(const event::Blasted& blasted) const {
        const Vec2 centre = blasted.centre;
        const float radius = blasted.blast.radius;
        particles.add({dust, 12, centre, {0, -0.8F}, 2.5F, smoke, radius / 3});
        particles.add(
            {fireball, static_cast<int>(radius / 36), centre, {0, -0.3F}, 2, white, radius / 4});
        particles.add({fireball, 1, centre});
        particles.add({flame, 16, centre, {0, -2}, 5, white, 12});
        particles.add({spark, 30, centre, {0, -1.5F}, 9, white, 8});
    }
    void on(const event::BlockPlaced& placed) const {
        const float size = placed.block.fragment.size();
        particles.add({dust,
                       static_cast<int>(size / 12),
                       placed.block.motion.pose.position,
                       {},
                       1,
                       floor_dust,
                       size * 0.7F});
    }
    void on(const event::BlockPlunged& plunge) const {
        particles.add({droplet,
                       static_cast<int>(plunge.size * 0.7F),
                       plunge.point,
                       {0, -2.8F},
                       2,
                       water_blue,
                       plunge.size / 2});
    }
    void on(const event::EntityHurt& hurt) const {
        particles.add({flash, 1, hurt.point});
        if (const Archetype& type = catalog.cast.archetypes[hurt.type];
            type.team == Team::enemies) {
            particles.add({spark, type.boss ? 40 : 7, hurt.point, hurt.direction * -1.5F, 3, white,
                           type.boss ? 50.0F : 4});
        }
    }
    void on(const event::EntityDestroyed& destroyed) const {
        const Archetype& type = catalog.cast.archetypes[destroyed.type];
        if (destroyed.team == Team::items) {
            particles.add(
                {twinkle, 14, destroyed.point, {0, -0.6F}, 1.8F, type.glow.value_or(white), 8});
        } else if (destroyed.machine) {
            const int size = type.boss ? 6 : 1;
            const float radius = 10 * static_cast<float>(size);
            particles.add(
                {fireball, 2 * (size - 1), destroyed.point, {0, -0.3F}, 2, white, radius});
            particles.add({flash, size, destroyed.point, {}, 0, white, radius / 2});
            particles.add({dust, 7 * size, destroyed.point, {0, -0.6F}, 1.2F, smoke, radius});
            particles.add({flame, 9 * size, destroyed.point, {0, -1}, 2.5F, white, radius});
            particles.add({spark, 22 * size, destroyed.point, {0, -1}, 5, white, radius});
        }
    }
    void on(const event::BlockPushed& push) const {
        if (world.tick % 7 == 0) {
            particles.add({dust, 1, push.point, {0, -0.3F}, 0.4F, floor_dust});
        }
    }
    void on(const event::GbotBlocked& blocked) const {
        particles.add({spark, blocked.flat_battery ? 0 : 1, blocked.point + blocked.normal,
                       blocked.normal * 1.5F, 2.5F});
    }
    void on(const event::Landed& landing) const {
        particles.add({dust,
                       static_cast<int>(landing.speed / 2),
                       landing.feet,
                       {0, -0.2F},
                       1.2F,
                       floor_dust,
                       4});
    }
    void on(const event::ActorDied& death) const {
        if (death.cause == Death::drowned) {
            particles.add({droplet, 26, death.centre, {0, -3}, 2, water_blue, 8});
            return;
        }
        particles.add({flash, 1, death.centre});
        if (death.kind == ActorKind::guard) {
            particles.add({spark, 24, death.centre, {0, -1}, 4});
            particles.add({dust, 8, death.centre, {0, -0.6F}, 1, smoke, 10});
        }
    }
    void on(const event::ActorReturned& actor) const {
        const Colour colour = actor.kind == ActorKind::guard ? Colour{255, 110, 90} : white;
        particles.add({twinkle, 16, actor.centre, {}, 1.6F, colour, 14});
    }
};

} // namespace

void emit_particles(Particles& particles, const World& world, const RubbleEvents& rubble) {
    const ParticleEmitter emitter{particles, world, *world.catalog};
    dispatch(world.events, emitter);
    for (const event::Destroyed& split : rubble.splits) {
        emitter.on(split);
    }
    for (const Piece& piece : rubble.dusted) {
        emitter.crumble(piece);
    }
}

} // namespace kladfall
