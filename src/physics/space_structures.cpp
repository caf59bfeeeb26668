// How a space makes structures, cuts members out of them and lets them fall apart.

#include "physics/space_state.hpp"

namespace kladfall {
namespace {

/// For code that has made sure that the body is a member.
Membership& membership_of(Body& body) {
    return body.member ? *body.member : body.member.emplace();
}

int anchors_in(const Membership& membership) {
    return membership.anchoring != Anchoring::none ? 1 : 0;
}

Anchoring grip_of(const Body& body, const Terrain& terrain) {
    return holds_terrain(terrain, bounds(body.world_outline)) ? Anchoring::gripping
                                                              : Anchoring::none;
}

void join_if_touching(Body& a, Body& b) {
    if (share_an_edge(a, b)) {
        membership_of(a).neighbours.push_back(b.id);
        membership_of(b).neighbours.push_back(a.id);
    }
}

/// The motion of one rigid body with the momentum of all these, at their centre of mass.
Motion combined_motion(const Bodies& bodies, std::span<const BodyId> ids) {
    MassSums sums;
    for (const BodyId id : ids) {
        sums.count(bodies.at(id).fragment, bodies.at(id).motion.pose.position, 1);
    }
    Motion whole{{sums.centre()}};
    for (const BodyId id : ids) {
        const Fragment& part = bodies.at(id).fragment;
        const Motion& own = bodies.at(id).motion;
        whole.velocity += own.velocity * (part.mass / sums.bulk().mass);
        whole.spin += part.mass / sums.inertia() *
                      (cross(own.pose.position - sums.centre(), own.velocity) +
                       own.spin * second_moment(part.outline) / part.area);
    }
    return whole;
}

/// Box2D takes a body's inertia about its origin, which loses its precision if that is far off.
bool has_drifted(const MassSums& sums) {
    constexpr float farthest_squared = 400; // radii of gyration
    return dot(sums.centre(), sums.centre()) * sums.bulk().mass > farthest_squared * sums.inertia();
}

} // namespace

void Space::State::enrol(Body& body, StructureId id) {
    Membership& membership = membership_of(body);
    Structure& structure = structures.at(id);
    membership.structure = id;
    structure.members.push_back(body.id);
    structure.sums.count(body.fragment, membership.seat.position, 1);
    structure.anchors += anchors_in(membership);
}

void Space::State::strike_off(Body& body) {
    const Membership& membership = membership_of(body);
    Structure& structure = structures.at(membership.structure);
    drop_joints_of(body);
    engine().remove(body);
    structure.members.erase(std::ranges::lower_bound(structure.members, body.id));
    structure.sums.count(body.fragment, membership.seat.position, -1);
    structure.anchors -= anchors_in(membership);
}

void Space::State::found(StructureId id, std::vector<BodyId> members, const Motion& motion) {
    std::ranges::sort(members);
    MassSums sums;
    for (const BodyId member : members) {
        Body& body = bodies.at(member);
        sums.count(body.fragment, membership_of(body).seat.position, 1);
    }
    // On a whole pixel, so that the seats of blocks that start on the grid stay exact.
    const Vec2 origin = rounded(sums.centre());
    const Vec2 place = motion.pose.to_world(origin);
    Structure& structure = structures[id];
    structure = {.motion = {{place, motion.pose.angle}, motion.velocity_at(place), motion.spin}};
    for (const BodyId member : members) {
        Body& body = bodies.at(member);
        membership_of(body).seat.position += -origin;
        body.upright = false;
        enrol(body, id);
    }
    set_mobility(structure);
    engine().add_structure(id, structure, bodies);
    engine().edit(bodies.at(members[0]), [](b2Body& /*handle*/) {});
}

void Space::State::set_mobility(Structure& structure) {
    ++revision;
    structure.mobility = structure.anchors > 0 ? Mobility::fixed : Mobility::free;
    for (const BodyId member : structure.members) {
        bodies.at(member).mobility = structure.mobility;
    }
}

void Space::State::seat_children(Body& parent, std::span<const Piece> children) {
    const Membership& place = membership_of(parent);
    std::vector<BodyId> beside = place.neighbours;
    for (const Piece& child : children) {
        if (!child.fragment.bears()) {
            continue;
        }
        Body& body = create(child, parent.mobility);
        const Vec2 offset = body.fragment.offset_in(parent.fragment);
        // A network client's copy of the parent may lie elsewhere than where the host split it.
        body.previous =
            body.motion.pose = {parent.motion.pose.to_world(offset), parent.motion.pose.angle};
        body.place_shapes();
        body.member = {.seat = {place.seat.to_world(offset), place.seat.angle},
                       .anchoring = place.anchoring != Anchoring::none ? grip_of(body, terrain)
                                                                       : Anchoring::none};
        for (const BodyId other : beside) {
            join_if_touching(body, bodies.at(other));
        }
        beside.push_back(body.id);
        enrol(body, place.structure);
        engine().add(body);
        structures.at(place.structure).cut.push_back(body.id);
    }
}

void Space::State::cut_out(Body& body) {
    const Membership& membership = membership_of(body);
    const StructureId id = membership.structure;
    Structure& structure = structures.at(id);
    for (const BodyId other : membership.neighbours) {
        Body& neighbour = bodies.at(other);
        std::erase(membership_of(neighbour).neighbours, body.id);
        if (membership_of(neighbour).enclosed) {
            engine().remove(neighbour);
            membership_of(neighbour).enclosed = false;
            engine().add(neighbour);
        }
        structure.cut.push_back(other);
    }
    strike_off(body);
    changed.insert(id);
    if (structure.members.empty()) {
        engine().remove_structure(id);
        structures.erase(id);
        changed.erase(id);
    }
}

void Space::State::regroup(StructureId id) {
    Box2dEngine& box2d = engine();
    Structure& structure = structures.at(id);
    const Motion motion = structure.motion;
    for (std::vector<BodyId>& part : parts_cut_off(bodies, std::exchange(structure.cut, {}))) {
        for (const BodyId member : part) {
            strike_off(bodies.at(member));
        }
        found(StructureId{next_structure++}, std::move(part), motion);
    }
    if (box2d.is_worn_out(id) || has_drifted(structure.sums)) {
        box2d.remove_structure(id);
        found(id, structure.members, motion);
        return;
    }
    if ((structure.anchors > 0) != (structure.mobility == Mobility::fixed)) {
        set_mobility(structure);
    }
    box2d.update_structure(id);
}

void Space::regroup() {
    for (const StructureId id : std::exchange(state_->changed, {})) {
        state_->regroup(id);
    }
}

void Space::set_anchoring(BodyId member, Anchoring anchoring) {
    Body& body = state_->bodies.at(member);
    Membership& membership = membership_of(body);
    Structure& structure = state_->structures.at(membership.structure);
    structure.anchors -= anchors_in(membership);
    membership.anchoring = anchoring == Anchoring::gripping ? grip_of(body, terrain()) : anchoring;
    structure.anchors += anchors_in(membership);
    state_->changed.insert(membership.structure);
}

void Space::bond(std::span<const BodyId> ids) {
    regroup();
    Box2dEngine& engine = state_->engine();
    Bodies& bodies = state_->bodies;
    std::set<BodyId> all(ids.begin(), ids.end());
    std::set<StructureId> merged;
    for (const BodyId id : ids) {
        if (const std::optional<StructureId> whole = bodies.at(id).structure();
            whole && merged.insert(*whole).second) {
            all.insert(structures().at(*whole).members.begin(),
                       structures().at(*whole).members.end());
        }
    }
    // Box2D finds the neighbours, so it lets go of the bodies only after that.
    std::vector<std::pair<BodyId, BodyId>> pairs;
    for (const BodyId id : all) {
        for (const Body* other : near(bounds(bodies.at(id).world_outline).grown(1))) {
            if (other->id < id && all.contains(other->id)) {
                pairs.emplace_back(id, other->id);
            }
        }
    }
    for (const StructureId whole : merged) {
        engine.remove_structure(whole);
        state_->structures.erase(whole);
    }
    for (const BodyId id : all) {
        Body& body = bodies.at(id);
        if (!body.member) {
            engine.remove(body);
            body.member = {.anchoring = body.mobility == Mobility::fixed ? grip_of(body, terrain())
                                                                         : Anchoring::none};
        }
        body.member = {.seat = body.motion.pose, .anchoring = membership_of(body).anchoring};
    }
    for (const auto& [one, other] : pairs) {
        join_if_touching(bodies.at(one), bodies.at(other));
    }

    for (const BodyId id : all) {
        membership_of(bodies.at(id)).enclosed = is_enclosed(bodies, bodies.at(id));
    }
    const std::vector<BodyId> seeds(all.begin(), all.end());
    std::vector<std::vector<BodyId>> parts = parts_cut_off(bodies, seeds);
    for (const std::vector<BodyId>& part : parts) {
        std::ranges::for_each(part, [&](BodyId id) { all.erase(id); });
    }
    parts.emplace_back(all.begin(), all.end());
    for (std::vector<BodyId>& part : parts) {
        const Motion motion = combined_motion(bodies, part);
        state_->found(StructureId{state_->next_structure++}, std::move(part),
                      {{}, motion.velocity_at({}), motion.spin});
    }
}

} // namespace kladfall
