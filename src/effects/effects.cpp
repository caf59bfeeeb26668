#include "effects/effects.hpp"

#include "effects/cue_writer.hpp"
#include "effects/decals/marker.hpp"
#include "effects/sprayer.hpp"

namespace kladfall {

Effects::Effects(const Level& level, const World& world, const Catalog& catalog, std::uint64_t seed,
                 const EffectSettings& settings)
    : random(~seed), rubble(level, world, catalog.materials, random.next()),
      governor(block_count(world), settings.fps, settings.size), decals(settings.decals),
      particles(random.next()) {}

int Effects::block_count(const World& world) const {
    return static_cast<int>(world.blocks.space().bodies().size()) + rubble.count();
}

void Effects::step(const World& world, const Catalog& catalog, const EffectSettings& settings) {
    ++clock;
    cues.clear();
    governor.step(block_count(world), settings.fps, settings.size);
    decals.set_limits(settings.decals);
    decals.step();
    particles.step(world.arena.terrain());
    shake.step();

    const Marker marker{decals, world, catalog, random};
    const Sprayer sprayer{particles, world, catalog};
    const CueWriter cue_writer{cues, world, catalog};
    dispatch(world.events, marker);
    dispatch(world.events, sprayer);
    dispatch(world.events, cue_writer);
    dispatch(world.events, shake);

    const RubbleNews news = rubble.step(world, governor.size());
    for (const event::BlockBroke& split : news.splits) {
        marker.on(split);
        sprayer.on(split);
        cue_writer.on(split);
    }
    for (const Piece& piece : news.dusted) {
        decals.hand_down(piece, {});
        sprayer.crumble(piece);
    }
    for (const Piece& piece : news.freed) {
        decals.hand_down(piece, {});
    }
}

} // namespace kladfall
