#include "effects/rubble/stand_ins.hpp"

namespace kladfall {

namespace {

bool is_exposed(Spot spot, const Lattice& lattice) {
    return !lattice.grain(spot.moved(0, -1)) || !lattice.grain(spot.moved(-1, 0)) ||
           !lattice.grain(spot.moved(1, 0));
}

} // namespace

void StandIns::require(Rect area, Space& rubble, const Space& bearing, const RubbleStore& store,
                       float ticks_ahead) {
    // Under half a spot: a grain may lodge closer than that to a lump, and must not prise it away.
    constexpr float peg_radius = 1.5F;
    store.lattice.for_each_grain(area, [&](Spot spot, RubbleId id) {
        if (store[id].phase != Phase::lodged || !is_exposed(spot, store.lattice)) {
            return;
        }
        const auto [entry, fresh] = pegs_.try_emplace(id);
        if (fresh) {
            entry->second = {rubble.add_peg(spot.centre(), peg_radius), spot};
        }
        entry->second.needed_at = store.clock;
    });
    if (!store.lattice.has_block_near(area.grown(Spot::px))) {
        return;
    }
    for (const Body* block : bearing.near(area)) {
        const auto [entry, fresh] = blocks_.try_emplace(block->id);
        if (fresh) {
            entry->second.body =
                rubble
                    .add(
                        {block->fragment, {lerp(block->previous, block->motion.pose, ticks_ahead)}},
                        Mobility::steered)
                    .id;
        }
        entry->second.needed_at = store.clock;
    }
}

void StandIns::update(Space& rubble, const Space& bearing, const RubbleStore& store,
                      float ticks_ahead) {
    std::erase_if(pegs_, [&](const auto& entry) {
        const auto& [id, peg] = entry;
        const bool stale = store.clock - peg.needed_at > linger ||
                           store[id].phase != Phase::lodged || store[id].spot != peg.spot;
        if (stale) {
            rubble.remove_peg(peg.peg);
        }
        return stale;
    });
    std::erase_if(blocks_, [&](const auto& entry) {
        const auto& [id, stand_in] = entry;
        const Body* block = bearing.find(id);
        if (block == nullptr || store.clock - stand_in.needed_at > linger) {
            rubble.remove(stand_in.body);
            return true;
        }
        rubble.steer(stand_in.body, lerp(block->previous, block->motion.pose, 1 + ticks_ahead));
        return false;
    });
}

} // namespace kladfall
