#include "sim/blocks/blocks.hpp"

#include "base/sweep.hpp"
#include "physics/split.hpp"
#include "sim/blocks/anchors.hpp"
#include "sim/blocks/assembly.hpp"
#include "sim/blocks/machinery.hpp"
#include "sim/orders.hpp"
#include <map>
#include <utility>

namespace kladfall {
namespace {

Mobility mobility_of(const Material& material) {
    return material.anchored ? Mobility::fixed : Mobility::free;
}

event::JointSnapped snapping_of(const Space& space, JointId id, float share) {
    const Joint& joint = space.joints().at(id);
    return {id, joint.kind, space.pose_of(joint.moving).position,
            space.pose_of(joint.base).position, share};
}

Piece level_piece(const Level& level, const Materials& materials, std::size_t index) {
    const BlockSpec& spec = level.blocks[index];
    return make_piece(spec, materials[spec.material], static_cast<RootId>(index));
}

/// A structure leaves whole. What hangs from a joint may swing out of the arena and back.
bool has_left_for_good(const Space& space, const Body& body) {
    constexpr float farthest_swing = 64 * tile_size;
    const auto is_out = [&](BodyId id) { return space.has_left(*space.find(id)); };
    const std::span<const BodyId> all = space.moving_with(body);
    return body.id == all[0] && std::ranges::all_of(all, is_out) &&
           (!space.is_jointed(body) ||
            !space.terrain().bounds().grown(farthest_swing).contains(body.motion.pose.position));
}

} // namespace

std::vector<Piece> initial_rubble(const Level& level, const Materials& materials) {
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < level.blocks.size(); ++i) {
        if (Piece piece = level_piece(level, materials, i); !piece.fragment.bears()) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

Blocks::Blocks(const Level& level, const Terrain& terrain, const Materials& materials,
               const Rules& rules)
    : space_(terrain, materials, Accuracy::full, rules.thick_hulls ? Hulls::thick : Hulls::thin),
      roots_(static_cast<std::uint32_t>(level.blocks.size())) {
    assemble(level, materials);
    for (const JointSpec& spec : level.joints) {
        if (const std::optional<Joint> joint = joint_for(space_, spec)) {
            space_.add_joint(*joint);
        } else {
            space_.skip_joint();
        }
    }
}

void Blocks::assemble(const Level& level, const Materials& materials) {
    std::map<BondId, std::vector<BodyId>> bonds;
    std::vector<BodyId> pinned;
    for (std::size_t i = 0; i < level.blocks.size(); ++i) {
        const BlockSpec& spec = level.blocks[i];
        Piece piece = level_piece(level, materials, i);
        if (!piece.fragment.bears()) {
            continue;
        }
        const bool anchored =
            spec.anchoring ? spec.anchoring != Anchoring::none : materials[spec.material].anchored;
        const BodyId id = add(std::move(piece), anchored ? Mobility::fixed : Mobility::free).id;
        if (spec.bond) {
            bonds[*spec.bond].push_back(id);
            pinned.insert(pinned.end(), spec.anchoring == Anchoring::pinned ? 1 : 0, id);
        }
    }
    for (const auto& [bond, ids] : bonds) {
        space_.bond(ids);
    }
    for (const BodyId id : pinned) {
        space_.set_anchoring(id, Anchoring::pinned);
    }
    space_.regroup();
}

const Body& Blocks::add(Piece piece, Mobility mobility) {
    const Body& body = space_.add(std::move(piece), mobility);
    light_if_spent(body);
    return body;
}

void Blocks::light_if_spent(const Body& body) {
    if (body.fragment.destructible.spent()) {
        fuses_[body.id] = 0;
    }
}

void Blocks::bond(std::span<const BodyId> ids, Events& events) {
    event::BlocksBonded bonded;
    for (const BodyId id : ids) {
        const Body& body = *space_.find(id);
        bonded.blocks.emplace_back(id, body.motion.pose);
        loosened_.insert(loosened_.end(), body.mobility == Mobility::fixed ? 1 : 0,
                         bounds(body.world_outline));
    }
    space_.bond(ids);
    events.emplace_back(std::move(bonded));
}

void Blocks::join(const Joint& joint, Events& events) {
    space_.add_joint(joint);
    events.emplace_back(event::JointAdded{joint, space_.pose_of(joint.moving).position});
}

void Blocks::snap(JointId id, float share, Events& events) {
    events.emplace_back(snapping_of(space_, id, share));
    space_.remove_joint(id);
}

Body Blocks::replace(BodyId id, std::span<const Piece> children, Events& events) {
    std::vector<event::JointSnapped> held;
    for (const auto& [joint_id, joint] : space_.joints()) {
        if (joint.holds(id)) {
            held.push_back(snapping_of(space_, joint_id, joint.moving.body == id ? 0 : 1));
        }
    }
    Body body = space_.replace(id, children);
    fuses_.erase(id);
    std::ranges::copy_if(held, std::back_inserter(events), [&](const event::JointSnapped& joint) {
        return !space_.joints().contains(joint.id);
    });
    if (body.fragment.precious) {
        events.emplace_back(event::PreciousLost{body.motion.pose.position});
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

void Blocks::step(std::span<const Circuit> circuits, Tick now, Events& events) {
    burn_fuses(events);
    for (const Crack& crack : std::exchange(cracks_, {})) {
        run_crack(crack, events);
    }
    release_loose_anchors(space_, loosened_);
    loosened_.clear();
    pushing_.guide(space_);
    drive_motors(space_, circuits, now);

    for (const Impact& impact : thin_out_impacts(space_, space_.step())) {
        apply_impact(impact, events);
    }
    for (const JointId id : wear_joints(space_)) {
        snap(id, 0.5F, events);
    }
    emit_joint_events(space_, now, events);
    space_.regroup();
    remove_those_that_left(events);
}

void Blocks::remove_those_that_left(Events& events) {
    std::vector<BodyId> gone;
    for (const Body* body : space_.movable()) {
        if (body->awake && has_left_for_good(space_, *body)) {
            std::ranges::copy(space_.moving_with(*body), std::back_inserter(gone));
        } else if (body->awake) {
            emit_motion_events(*body, events);
        }
    }
    for (const BodyId id : gone) {
        Body body = replace(id, {}, events);
        events.emplace_back(event::BlockLeft{std::move(body), id});
    }
}

/// A large member splits down to the tile at the crack's tip, and each split takes its energy.
void Blocks::run_crack(Crack crack, Events& events) {
    constexpr float carried_on = 0.8F;
    const Body* member = space_.find(crack.member);
    if (member == nullptr || !member->member || crack.energy <= member->fragment.energy_threshold) {
        return;
    }
    const StructureId structure = member->member->structure;
    const Vec2 point = member->motion.pose.to_world(crack.point);
    const Vec2 direction = rotated(crack.direction, member->motion.pose.angle);
    events.emplace_back(event::StructureCracked{*member, point, direction});

    while (member != nullptr && crack.energy > member->fragment.energy_threshold) {
        crack.energy -= member->fragment.energy_threshold;
        const std::vector<BodyId> children =
            destroy(member->id, {point, direction}, events, BreakCause::impact);
        const auto child = std::ranges::find_if(
            children, [&](BodyId id) { return contains(space_.find(id)->world_outline, point); });
        member = child != children.end() ? space_.find(*child) : nullptr;
    }
    if (const std::optional<Crack> next =
            crack_beyond(space_, structure, point, direction, crack.energy * carried_on);
        next && member == nullptr) {
        cracks_.push_back(*next);
    }
}

void Blocks::apply_impact(const Impact& impact, Events& events) {
    const Body& body = *space_.find(impact.body);
    const float strain = impact.energy / body.fragment.energy_threshold;
    events.emplace_back(
        event::BlockStruck{body, impact.point, impact.normal, impact.speed, strain, !impact.other});
    if (body.member) {
        run_crack(crack_from(space_, impact), events);
    } else if (strain > 1) {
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
    std::vector<Piece> children = split(*space_.find(id), blow.position);
    const BodyId first_child = space_.next_id();
    const Body parent = replace(id, children, events);
    if (parent.mobility == Mobility::fixed) {
        loosened_.push_back(bounds(parent.world_outline));
    }
    if (const std::optional<Prop>& prop = space_.material_of(parent).prop; prop && prop->blast) {
        blasts_.push_back({parent.motion.pose.position, *prop->blast});
    }
    std::vector<BodyId> bearing;
    for (auto child = space_.bodies().lower_bound(first_child); child != space_.bodies().end();
         ++child) {
        bearing.push_back(child->first);
        light_if_spent(child->second);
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
