#include "sim/entities/systems.hpp"

#include "sim/world.hpp"

namespace kladfall {

void remove_dead_entities(World& world) {
    const Rect well_outside = world.arena.bounds().grown(4 * tile_size);
    for (auto next = world.entities.begin(); next != world.entities.end();) {
        const Entity& entity = next->second;
        const Archetype& type = world.archetype_of(entity);
        const bool destroyed =
            entity.spent() || (entity.follow && world.find(entity.follow->leader) == nullptr);
        const bool outlived =
            !entity.actor && (!well_outside.contains(entity.position) ||
                              (type.lifetime > 0 && world.tick - entity.born >= type.lifetime));
        if (Actor* actor = world.actor_of(entity);
            destroyed && actor != nullptr && actor->alive() && entity.health) {
            kill(world, *actor, entity.health->cause);
        }
        if (destroyed) {
            world.emit(event::EntityDestroyed{world.position_of(entity), entity.type, entity.team,
                                              entity.team == Team::enemies && !entity.actor &&
                                                  !entity.shot});
        }
        next = destroyed || outlived ? world.entities.erase(next) : std::next(next);
    }
}

} // namespace kladfall
