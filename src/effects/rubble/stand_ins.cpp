#include "effects/rubble/stand_ins.hpp"

namespace kladfall {

void StandIns::steer(Space& rubble, const Space& bearing) {
    for (const auto& [block_id, id] : stand_ins_) {
        const Body* block = bearing.find(block_id);
        if (block == nullptr || block->mobility == Mobility::fixed) {
            continue;
        }
        const Body& stand_in = *rubble.find(id);
        if (stand_in.mobility == Mobility::fixed) {
            rubble.set_mobility(id, Mobility::steered);
        }
        // Chasing the last bit of rounding would keep the rubble on a resting block awake.
        if (block->motion.pose != block->previous) {
            rubble.steer(id, block->motion.pose);
        } else if (stand_in.motion.velocity != Vec2{} || stand_in.motion.spin != 0) {
            rubble.set_velocity(id, {}, 0);
        }
    }
}

void StandIns::match(Space& rubble, const Space& bearing) {
    std::erase_if(stand_ins_, [&](const auto& entry) {
        const bool gone = bearing.find(entry.first) == nullptr;
        if (gone) {
            rubble.remove(entry.second);
        }
        return gone;
    });
    const auto& blocks = bearing.bodies();
    for (auto fresh = blocks.lower_bound(first_unseen_); fresh != blocks.end(); ++fresh) {
        const Body& block = fresh->second;
        const bool fixed = block.mobility == Mobility::fixed;
        stand_ins_[block.id] = rubble.add(block, fixed ? Mobility::fixed : Mobility::steered).id;
        first_unseen_ = BodyId{static_cast<std::uint32_t>(block.id) + 1};
    }
}

} // namespace kladfall
