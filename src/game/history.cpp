#include "game/history.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// A large world is copied less often, so that all the copies stay within about 100 MB.
Tick spacing_for(const World& world) {
    constexpr std::size_t budget = 100'000'000;
    const Grid<Tile>& tiles = world.arena.tiles();
    const std::size_t bytes = static_cast<std::size_t>(tiles.width()) * tiles.height() * 8 +
                              world.arena.bricks().size() * sizeof(Brick) +
                              world.blocks.space().bodies().size() * 2 * sizeof(Body) +
                              world.entities.size() * sizeof(Entity);
    return std::clamp<Tick>(static_cast<Tick>(bytes * History::span / budget) + 1, 2,
                            ticks_per_second);
}

} // namespace

void History::remember(const World& world) {
    if (world.outcome != Outcome::playing ||
        (!copies_.empty() && world.tick - copies_.back().tick < spacing_for(world))) {
        return;
    }
    copies_.push_back(world);
    copies_.back().events = {};
    while (copies_.size() > 1 && copies_[1].tick <= world.tick - span) {
        copies_.pop_front();
    }
}

const World& History::recall(Tick tick) {
    while (copies_.size() > 1 && copies_.back().tick > tick) {
        copies_.pop_back();
    }
    return copies_.back();
}

} // namespace kladfall
