#include "sim/blocks/assembly.hpp"
#include "sim/entities/factory.hpp"
#include "sim/entities/systems.hpp"
#include "sim/world.hpp"

namespace kladfall {

void mount(World& world, const MountSpec& spec) {
    Entity& rider = spawn(world, spec.type, spec.at);
    if (const Body* block = block_holding(world.blocks.space(), spec.at, mounting_reach)) {
        rider.mount = Attachment::on(block, spec.at);
        rider.velocity.reset();
    }
}

void carry_mounts(World& world) {
    const Space& space = world.blocks.space();
    for (auto& [id, entity] : world.entities) {
        if (!entity.mount) {
            continue;
        }
        entity.mount = after_splits(space, *entity.mount, world.events);
        if (entity.mount) {
            entity.position = space.pose_of(*entity.mount).position;
        } else {
            entity.expire();
        }
    }
}

bool is_carrier(const World& world, const Entity& entity, const Body& block) {
    const std::optional<BodyId> id = entity.mount ? entity.mount->body : entity.fired_from;
    const Body* carrier = id ? world.blocks.space().find(*id) : nullptr;
    return carrier != nullptr && carrier->moves_with(block);
}

} // namespace kladfall
