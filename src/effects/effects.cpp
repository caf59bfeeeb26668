#include "effects/effects.hpp"

#include "effects/cue_writer.hpp"
#include "effects/particle_emitter.hpp"

namespace kladfall {

Effects::Effects(const Level& level, const World& world, std::uint64_t seed,
                 const EffectSettings& settings)
    : random(~seed), rubble(level, world, world.catalog->materials, random.next()),
      governor(block_count(world), settings.fps, settings.size), decals(settings.decals),
      debris(world.catalog->patterns, random.next(), settings.debris), particles(random.next()) {
    DecalPlacer{decals, world, random}.add_lasting(level);
    ropes.step(world);
}

int Effects::block_count(const World& world) const {
    return static_cast<int>(world.blocks.space().bodies().size()) + rubble.count();
}

/// A burst where it was squeezed out, and a trail of light from there to its start.
void Effects::show_gbots_sent_home(const World& world) {
    constexpr Colour blue{140, 220, 255};
    constexpr int trail = 40;
    for (std::size_t i = 0; i < std::min(gbot_places_.size(), world.gbots.size()); ++i) {
        const Gbot& gbot = world.gbots[i];
        const Vec2 from = gbot_places_[i];
        if (gbot.position != gbot.start || gbot.previous != gbot.start ||
            length(from - gbot.start) < tile_size) {
            continue;
        }
        particles.add({ParticleKind::spark, 24, from, {}, 4, {}, 6});
        for (int dot = 0; dot < trail; ++dot) {
            particles.add({ParticleKind::twinkle, 1,
                           lerp(from, gbot.start, static_cast<float>(dot) / trail),
                           normalised(gbot.start - from) * 1.5F, 0.2F, blue, 2});
        }
        particles.add({ParticleKind::twinkle, 18, gbot.start, {}, 1.6F, blue, 10});
        cues.push_back({"respawn", gbot.start});
    }
    gbot_places_.clear();
    for (const Gbot& gbot : world.gbots) {
        gbot_places_.push_back(gbot.position);
    }
}

void Effects::step(const World& world, const EffectSettings& settings) {
    ++clock;
    cues.clear();
    governor.step(block_count(world), settings.fps, settings.size);
    decals.set_limits(settings.decals);
    decals.step();
    particles.step(world.arena.terrain());
    shake.step();
    ropes.step(world);

    place_decals({decals, world, random, settings.blood}, wet_feet);
    dispatch(world.events, shake);

    const RubbleEvents from_rubble = rubble.step(world, governor.size());
    debris.step(rubble.physics().store().lattice, settings.debris);
    dispatch(world.events, debris);
    write_cues(cues, world, from_rubble);
    emit_particles(particles, world, from_rubble);
    show_gbots_sent_home(world);
    for (const event::Destroyed& split : from_rubble.splits) {
        decals.hand_down(split.block()->parent, split.block()->children);
    }
    for (const Piece& piece : from_rubble.dusted) {
        decals.hand_down(piece, {});
    }
    for (const Piece& piece : from_rubble.freed) {
        decals.hand_down(piece, {});
    }
}

void Effects::rewind(const World& world, const EffectSettings& settings) {
    const Tick ticks = clock - world.tick;
    rubble.rewind(world);
    ropes = {};
    step(world, settings); // so that what has lost its support falls
    decals.rewind(ticks + 1);
    debris.rewind(ticks + 1);
    particles = Particles(random.next());
    shake = {};
    cues.clear();
    idled += ticks + 1;
    clock = world.tick;
}

} // namespace kladfall
