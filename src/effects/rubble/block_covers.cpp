#include "effects/rubble/block_covers.hpp"

#include <algorithm>

namespace kladfall {

bool BlockCovers::bring_up_to_date(Covered& covered, const Body& block, Lattice& lattice,
                                   const Left& left) {
    const auto close = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 0.5F; };
    const bool enclosed = block.member && block.member->enclosed; // so no rubble gets at it
    const PolygonView shape = enclosed ? PolygonView() : block.world_outline;
    if (std::ranges::equal(covered.shape, shape, close)) {
        return false;
    }
    if (!covered.shape.empty()) {
        left(covered.shape);
    }
    covered.shape.assign(shape.begin(), shape.end());
    lattice.move_cover(Cover::block, covered.footprint, shape);
    return true;
}

std::vector<const Body*> BlockCovers::follow(const Space& bearing, Lattice& lattice,
                                             const Left& left) {
    std::vector<const Body*> moved;
    const auto update = [&](const Body& block, Covered& covered) {
        if (bring_up_to_date(covered, block, lattice, left)) {
            moved.push_back(&block);
        }
    };

    if (std::exchange(revision_, bearing.revision()) == bearing.revision()) {
        for (const Body* block : bearing.movable()) {
            if (block->awake || block->motion.pose != block->previous) {
                update(*block, covers_[block->id]);
            }
        }
        return moved;
    }

    std::vector<Footprint> stale;
    auto cover = covers_.begin(); // both are in the order of their ids
    const auto drop = [&] {
        if (!cover->second.shape.empty()) {
            left(cover->second.shape);
        }
        stale.push_back(std::move(cover->second.footprint));
        cover = covers_.erase(cover);
    };
    for (const auto& [id, block] : bearing.bodies()) {
        while (cover != covers_.end() && cover->first < id) {
            drop();
        }
        update(block,
               cover == covers_.end() || cover->first != id ? covers_[id] : (cover++)->second);
    }
    while (cover != covers_.end()) {
        drop();
    }
    // Last, so that a spot which passes from a parent to its child never opens.
    for (Footprint& footprint : stale) {
        lattice.move_cover(Cover::block, footprint, {});
    }
    return moved;
}

} // namespace kladfall
