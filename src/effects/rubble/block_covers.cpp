#include "effects/rubble/block_covers.hpp"

#include <algorithm>

namespace kladfall {

BlockCovers::Changes BlockCovers::follow(const Space& bearing, Lattice& lattice) {
    const auto close = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 0.5F; };
    Changes changes;
    std::vector<Footprint> stale;
    // Both are in the order of their ids.
    auto cover = covers_.begin();
    const auto drop = [&] {
        changes.left.push_back(std::move(cover->second.shape));
        stale.push_back(std::move(cover->second.footprint));
        cover = covers_.erase(cover);
    };
    for (const auto& [id, block] : bearing.bodies()) {
        while (cover != covers_.end() && cover->first < id) {
            drop();
        }
        const bool fresh = cover == covers_.end() || cover->first != id;
        Covered& covered = fresh ? covers_[id] : (cover++)->second;
        if (!fresh && std::ranges::equal(covered.shape, block.world_outline, close)) {
            continue;
        }
        if (!fresh) {
            changes.left.push_back(covered.shape);
        }
        changes.moved.push_back(&block);
        covered.shape = block.world_outline;
        lattice.move_cover(Cover::block, covered.footprint, covered.shape);
    }
    while (cover != covers_.end()) {
        drop();
    }
    // Last, so that a spot which passes from a parent to its child never opens.
    for (Footprint& footprint : stale) {
        lattice.move_cover(Cover::block, footprint, {});
    }
    return changes;
}

} // namespace kladfall
