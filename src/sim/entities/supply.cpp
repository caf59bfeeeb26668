#include "sim/entities/systems.hpp"

#include "sim/orders.hpp"
#include "sim/world.hpp"

namespace kladfall {

void supply_blocks(World& world) {
    for (auto& [id, entity] : world.entities) {
        const std::optional<Archetype::Supply>& supply = world.archetype_of(entity).supply;
        if (!supply) {
            continue;
        }
        const Material& material = world.catalog->materials[supply->material];
        const Cell cell = cell_at(world.position_of(entity));
        const float height =
            material.prop ? material.prop->size.y : static_cast<float>(supply->size);
        const order::Place place{
            material.name, Shape::square, supply->size,
            Pixels::nearest({cell.centre().x, cell.rect().max.y - height / 2})};
        const Ground floor = ground_at(world.arena.terrain(), cell.below());
        const bool ready =
            (floor == Ground::solid || floor == Ground::ledge) && !refusal(world, place);
        entity.waited = ready ? entity.waited + 1 : 0;
        if (entity.waited >= supply->delay) {
            world.blocks.place(place, world.catalog->materials, world.events);
            entity.waited = world.rules.hoppers_always_wait ? 0 : entity.waited;
        }
    }
}

} // namespace kladfall
