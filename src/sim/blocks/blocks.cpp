#include "sim/blocks/blocks.hpp"

#include "base/sweep.hpp"
#include "physics/split.hpp"
#include "sim/blocks/anchors.hpp"
#include "sim/orders.hpp"
#include <utility>

namespace kladfall {
namespace {

Mobility mobility_of(const Material& material) {
    return material.anchored ? Mobility::fixed : Mobility::free;
}

std::vector<Piece> level_pieces(const Level& level, const Materials& materials, bool bearing) {
    std::vector<Piece> pieces;
    std::uint32_t root = 0;
    for (const BlockSpec& spec : level.blocks) {
        Piece piece = make_piece(spec, materials[spec.material], RootId{root++});
        if (piece.fragment.bears() == bearing) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

} // namespace

std::vector<Piece> initial_rubble(const Level& level, const Materials& materials) {
    return level_pieces(level, materials, false);
}

Blocks::Blocks(const Level& level, const Terrain& terrain, const Materials& materials,
               const Rules& rules)
    : space_(terrain, materials, Sweeping::on, rules.thick_hulls ? Hulls::thick : Hulls::thin),
      roots_(static_cast<std::uint32_t>(level.blocks.size())) {
    for (const Piece& piece : level_pieces(level, materials, true)) {
        add(piece, mobility_of(space_.material_of(piece)));
    }
}

const Body& Blocks::add(Piece piece, Mobility mobility) {
    const Body& body = space_.add(std::move(piece), mobility);
    if (body.fragment.destructible.spent()) {
        fuses_[body.id] = 0;
    }
    return body;
}

void Blocks::place(const order::Place& place, const Materials& materials, Events& events) {
    event::BlockPlaced placed{piece_of(place, materials, RootId{roots_++}), place};
    if (placed.block.fragment.bears()) {
        const Body& body = add(placed.block, mobility_of(space_.material_of(placed.block)));
        loosened_.push_back(bounds(body.world_outline));
        placed.id = body.id;
    }
    events.emplace_back(std::move(placed));
}

std::vector<event::Blasted> Blocks::take_blasts() {
    return std::exchange(blasts_, {});
}

void Blocks::burn_fuses(Events& events) {
    std::vector<BodyId> due;
    for (auto& [id, ticks_left] : fuses_) {
        if (--ticks_left <= 0) {
            due.push_back(id);
        }
    }
    for (const BodyId id : due) {
        destroy(id, {space_.find(id)->motion.pose.position}, events, BreakCause::damage);
    }
}

void Blocks::emit_motion_events(const Body& body, Events& events) const {
    constexpr float track_length = 14;
    const Vec2 now = body.motion.pose.position;
    const Vec2 before = body.previous.position;
    const Vec2 underside{now.x, bounds(body.world_outline).max.y};
    if (const std::optional<Prop>& prop = space_.material_of(body).prop;
        prop && prop->tracks && std::abs(now.y - before.y) < 1 &&
        floor_to_int(now.x / track_length) != floor_to_int(before.x / track_length)) {
        events.emplace_back(event::PropRolled{underside});
    }
    const auto in_water = [&](Vec2 point) {
        return ground_at(space_.terrain(), cell_at(point)) == Ground::water;
    };
    if (body.motion.velocity.y > 2 * tile_size && in_water(underside) &&
        !in_water(underside + before - now)) {
        events.emplace_back(event::BlockPlunged{underside, body.fragment.size()});
    }
}

void Blocks::step(Events& events) {
    burn_fuses(events);
    release_loose_anchors(space_, loosened_);
    loosened_.clear();
    pushing_.guide(space_);

    const std::vector<Impact> impacts = space_.step();
    for (const Impact& impact : impacts) {
        apply_impact(impact, events);
    }

    std::vector<BodyId> gone;
    for (const auto& [id, body] : space_.bodies()) {
        if (body.awake && space_.has_left(body)) {
            gone.push_back(id);
        } else if (body.awake) {
            emit_motion_events(body, events);
        }
    }
    for (const BodyId id : gone) {
        fuses_.erase(id);
        events.emplace_back(event::BlockLeft{space_.remove(id), id});
    }
}

void Blocks::apply_impact(const Impact& impact, Events& events) {
    const Body& body = *space_.find(impact.body);
    const float strain = impact.energy / body.fragment.energy_threshold;
    events.emplace_back(
        event::BlockStruck{body, impact.point, impact.normal, impact.speed, strain, !impact.other});
    if (strain > 1) {
        if (impact.unchecked) {
            space_.set_velocity(body.id, impact.unchecked->velocity, impact.unchecked->spin);
        }
        const float force = Blow::usual_force * std::min(std::sqrt(strain), 2.0F);
        destroy(body.id, {impact.point, impact.normal, force}, events, BreakCause::impact);
    }
}

void Blocks::set_solid(Cell cell, bool solid) {
    space_.set_ground(cell, solid ? Ground::solid : Ground::open);
    loosened_.push_back(cell.rect());
}

std::vector<BodyId> Blocks::destroy(BodyId id, const Blow& blow, Events& events, BreakCause cause) {
    if (space_.find(id) == nullptr) {
        return {};
    }
    const Body parent = space_.remove(id);
    fuses_.erase(id);
    if (parent.mobility == Mobility::fixed) {
        loosened_.push_back(bounds(parent.world_outline));
    }
    if (const std::optional<Prop>& prop = space_.material_of(parent).prop; prop && prop->blast) {
        blasts_.push_back({parent.motion.pose.position, *prop->blast});
    }
    std::vector<Piece> children = split(parent, blow.position);
    std::vector<BodyId> bearing;
    for (const Piece& child : children) {
        if (child.fragment.bears()) {
            bearing.push_back(add(child, parent.mobility).id);
        }
    }
    events.emplace_back(event::Destroyed{
        BrokenBlock{parent, std::move(children), cause, id, bearing.empty() ? id : bearing[0]},
        blow, parent.fragment.destructible.pattern});
    return bearing;
}

std::vector<BodyId> Blocks::damage(BodyId id, float amount, const Blow& blow, Events& events) {
    const Body* body = space_.find(id);
    if (body == nullptr || !space_.destructible(id).damage(amount) ||
        !body->fragment.destructible.spent()) {
        return {};
    }
    if (const std::optional<Prop>& prop = space_.material_of(*body).prop; prop && prop->fuse > 0) {
        fuses_[id] = prop->fuse;
        events.emplace_back(event::FuseLit{body->motion.pose.position});
        return {};
    }
    return destroy(id, blow, events, BreakCause::damage);
}

void Blocks::clear(Rect area, Events& events) {
    for (bool found = true; found;) {
        found = false;
        for (const Body* body : space_.near(area)) {
            if (overlaps(area, *body, 0)) {
                destroy(body->id, {area.centre()}, events);
                found = true;
            }
        }
    }
}

} // namespace kladfall
