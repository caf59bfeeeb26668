#include "sim/orders.hpp"

#include "base/simple_polygon.hpp"
#include "base/text.hpp"
#include "content/placing.hpp"
#include "sim/blocks/assembly.hpp"
#include "sim/blocks/blast.hpp"
#include "sim/world.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace {

bool has_room(const World& world, PolygonView convex) {
    const Rect extent = bounds(convex);
    const auto meets = [&](PolygonView other) {
        return gap_between(convex, other).width < -4 * placing_slack;
    };
    for (const Cell cell : cells_under(extent)) {
        if (world.arena.solid(cell) && meets(cell.rect().corners())) {
            return false;
        }
    }
    const auto in_the_way = [&](const Actor& actor) {
        return actor.alive() && meets(actor.walker.box().corners());
    };
    return std::ranges::none_of(world.runners, in_the_way) &&
           std::ranges::none_of(world.guards, in_the_way) &&
           std::ranges::none_of(world.blocks.space().near(extent), [&](const Body* body) {
               return std::ranges::any_of(body->convex_shapes(), meets);
           });
}

std::optional<std::string> refusal_of(const World& world, const order::Place& place) {
    const Materials& materials = world.catalog->materials;
    if (!materials.find(place.material)) {
        return fmt::format("unknown material {}; {}", in_quotes(place.material),
                           suggestion(place.material, materials.names()));
    }
    if (world.blocks.space().bodies().size() >= max_level_blocks) {
        return "the arena holds 10,000 blocks already";
    }
    const Polygon shape = piece_of(place, materials).shape();
    const bool fits =
        world.arena.bounds().contains(place.at.vec()) &&
        std::ranges::all_of(convex_parts(shape, shape.size()),
                            [&](const Polygon& part) { return has_room(world, part); });
    return fits ? std::nullopt : std::optional<std::string>("there is no room for it there");
}

std::optional<std::string> refusal_of(const World& world, const order::Destroy& destroy) {
    if (world.blocks.space().at(destroy.at.vec()) == nullptr) {
        return "there is no bearing block there";
    }
    return std::nullopt;
}

std::optional<std::string> refusal_of(const World& world, const order::Detonate& detonate) {
    const Vec2 at = detonate.at.vec();
    if (!world.arena.bounds().contains(at) || world.arena.solid(cell_at(at))) {
        return "there is no room for a blast there";
    }
    return std::nullopt;
}

std::vector<BodyId> blocks_to_bond(const Space& space, const order::Bond& bond) {
    const Rect area =
        Rect{bond.from.vec(), bond.from.vec()}.swept(bond.to.vec() - bond.from.vec()).grown(0.25F);
    std::vector<BodyId> ids;
    for (const Body* body : space.near(area)) {
        if (!body->fragment.prop && overlaps(area, *body, 0)) {
            ids.push_back(body->id);
        }
    }
    return ids;
}

std::optional<Joint> joint_of(const World& world, const order::Join& join) {
    return joint_for(world.blocks.space(), {join.kind, join.at.vec(), join.to.vec()});
}

std::optional<std::string> refusal_of(const World& world, const order::Bond& bond) {
    if (blocks_to_bond(world.blocks.space(), bond).empty()) {
        return "there is no bearing block there, other than props";
    }
    return std::nullopt;
}

std::optional<std::string> refusal_of(const World& world, const order::Join& join) {
    if (world.blocks.space().joints().size() >= max_joints) {
        return fmt::format("the arena holds {} joints already", max_joints);
    }
    const Rect arena = world.arena.bounds().grown(1);
    if (!arena.contains(join.at.vec()) || !arena.contains(join.to.vec())) {
        return "that is outside the arena";
    }
    if (is_flexible(join.kind) && length(join.to.vec() - join.at.vec()) < shortest_joint) {
        return "the two ends are in one place";
    }
    if (!joint_of(world, join)) {
        return is_flexible(join.kind)
                   ? "one end must be on a bearing block, and the other off that block"
                   : "there is no bearing block there";
    }
    return std::nullopt;
}

void execute(World& world, const order::Bond& bond) {
    world.blocks.bond(blocks_to_bond(world.blocks.space(), bond), world.events);
}

void execute(World& world, const order::Join& join) {
    if (const std::optional<Joint> joint = joint_of(world, join)) {
        world.blocks.join(*joint, world.events);
    }
}

void execute(World& world, const order::Place& place) {
    world.blocks.place(place, world.catalog->materials, world.events);
}

void execute(World& world, const order::Destroy& destroy) {
    const Vec2 at = destroy.at.vec();
    world.blocks.destroy(world.blocks.space().at(at)->id,
                         {at, {}, static_cast<float>(destroy.force)}, world.events);
}

void execute(World& world, const order::Detonate& order) {
    detonate(world, order.at.vec(), Blast{});
}

} // namespace

Piece piece_of(const order::Place& place, const Materials& materials, RootId root) {
    const MaterialId id = materials.find(place.material).value_or(MaterialId{});
    const Material& material = materials[id];
    Polygon outline =
        material.prop
            ? outline_of(*material.prop)
            : outline_of(place.shape, extent_of(place.shape, static_cast<float>(place.size)));
    const Vec2 corner = place.at.vec() - bounds(outline).centre();
    return make_piece({corner, std::move(outline), id, radians(static_cast<float>(place.angle))},
                      material, root);
}

std::optional<std::string> refusal(const World& world, const Order& order) {
    return std::visit([&](const auto& one) { return refusal_of(world, one); }, order);
}

void execute_order(World& world, const Order& order) {
    if (!refusal(world, order)) {
        world.tampered = world.tampered || world.mode != Mode::sandbox;
        std::visit([&](const auto& one) { execute(world, one); }, order);
    }
}

} // namespace kladfall
