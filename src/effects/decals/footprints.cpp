#include "effects/decals/footprints.hpp"

namespace kladfall {

namespace {

constexpr int steps_to_dry = 10;

} // namespace

void Footprints::on(const event::Footstep& step) const {
    const World& world = placer.world;
    const std::optional<Site> floor = Site::on_solid(world, step.feet + Vec2{0, 3});
    // On a raft, a stepping stone or a bridge that the water laps.
    if (world.arena.tile(cell_at(step.feet + Vec2{0, 6})) == Tile::water ||
        (!floor && world.arena.tile(cell_at(step.feet + Vec2{0, tile_size + 6})) == Tile::water)) {
        wet[step.actor] = steps_to_dry;
    }
    if (step.on_ladder || !floor) {
        return;
    }
    if (int& steps = wet[step.actor]; steps > 0) {
        --steps;
        placer.mark(DecalType::footprint, floor, Surface::water);
    } else if (floor->surface == Surface::dirt) {
        placer.mark(DecalType::footprint, floor);
    }
}

void Footprints::on(const event::ActorDied& death) const {
    wet[death.actor] = death.cause == Death::drowned ? steps_to_dry : 0;
}

} // namespace kladfall
