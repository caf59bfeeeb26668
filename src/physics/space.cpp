#include "physics/space.hpp"

#include "base/simple_polygon.hpp"
#include "physics/space_state.hpp"

namespace kladfall {

Box2dEngine& Space::State::engine() {
    if (!built) {
        built = std::make_unique<Box2dEngine>(terrain, *materials, accuracy, hulls);
        for (auto& [id, body] : bodies) {
            if (!body.member) {
                built->add(body);
            }
        }
        for (auto& [id, structure] : structures) {
            built->add_structure(id, structure, bodies);
        }
    }
    return *built;
}

Body& Space::State::create(Piece piece, Mobility mobility) {
    ++revision;
    const BodyId id{next_id++};
    Body& body = bodies[id];
    body.previous = piece.motion.pose;
    static_cast<Piece&>(body) = std::move(piece);
    if (const Polygon& outline = body.fragment.outline; !is_convex(outline)) {
        body.parts = convex_parts(outline, outline.size());
    }
    body.place_shapes();
    body.id = id;
    body.mobility = mobility;
    body.born = steps;
    return body;
}

Space::Space(Terrain terrain, const Materials& materials, Accuracy accuracy, Hulls hulls)
    : state_(std::make_unique<State>(State{{std::move(terrain), &materials, accuracy, hulls}})) {}

Space::Space(const Space& other)
    : state_(std::make_unique<State>(State{static_cast<const SpaceData&>(*other.state_)})) {}

Space& Space::operator=(const Space& other) {
    return *this = Space(other);
}

Space::Space(Space&&) noexcept = default;
Space& Space::operator=(Space&&) noexcept = default;
Space::~Space() = default;

const Body& Space::add(Piece piece, Mobility mobility) {
    Box2dEngine& engine = state_->engine();
    Body& body = state_->create(std::move(piece), mobility);
    engine.add(body);
    engine.edit(body, [](b2Body& /*handle*/) {});
    return body;
}

Body Space::remove(BodyId id) {
    return replace(id, {});
}

Body Space::replace(BodyId id, std::span<const Piece> children) {
    Box2dEngine& engine = state_->engine();
    const BodyId first_child = next_id();
    ++state_->revision;
    Body& body = state_->bodies.at(id);
    state_->drop_joints_of(body);
    if (body.member) {
        state_->seat_children(body, children);
        state_->cut_out(body);
    } else {
        engine.remove(body);
        for (const Piece& child : children) {
            if (child.fragment.bears()) {
                add(child, body.mobility);
            }
        }
    }

    const auto passes_on = [&](Attachment& end) {
        const std::optional<Attachment> heir =
            end.body == id ? hand_down(end.point, body.fragment, children, first_child) : end;
        end = heir.value_or(end);
        return heir.has_value();
    };
    for (auto next = state_->joints.begin(); next != state_->joints.end();) {
        Joint& joint = next->second;
        next = passes_on(joint.moving) && passes_on(joint.base) ? std::next(next)
                                                                : state_->joints.erase(next);
    }
    return std::move(state_->bodies.extract(id).mapped());
}

void Space::State::drop_joints_of(const Body& body) {
    for (const auto& [id, joint] : joints) {
        if (joint.holds(body.id)) {
            engine().drop_joint(id);
        }
    }
}

JointId Space::add_joint(const Joint& joint) {
    return state_->joints.emplace(JointId{state_->next_joint++}, joint).first->first;
}

void Space::skip_joint() {
    ++state_->next_joint;
}

void Space::remove_joint(JointId id) {
    state_->engine().drop_joint(id);
    state_->joints.erase(id);
}

Joint& Space::joint(JointId id) {
    return state_->joints.at(id);
}

void Space::set_ground(Cell cell, Ground ground) {
    if (state_->built) {
        state_->built->set_ground(cell, ground);
    }
    state_->terrain[cell] = ground;
    for (const Body* body :
         structures().empty() ? std::vector<const Body*>{} : near(cell.rect().grown(1))) {
        if (body->member && body->member->anchoring == Anchoring::gripping) {
            set_anchoring(body->id, Anchoring::gripping);
        }
    }
}

PegId Space::add_peg(Vec2 centre, float radius) {
    return state_->engine().add_peg(PegId{state_->next_id++}, centre, radius);
}

void Space::remove_peg(PegId id) {
    state_->engine().remove_peg(id);
}

std::vector<Impact> Space::step() {
    regroup();
    ++state_->steps;
    if (state_->bodies.empty()) { // so a world without blocks is cheap to copy and to try out
        return {};
    }
    return state_->engine().step(state_->bodies, state_->joints);
}

Destructible& Space::destructible(BodyId id) {
    return state_->bodies.at(id).fragment.destructible;
}

void Space::set_mobility(BodyId id, Mobility mobility) {
    Body& body = state_->bodies.at(id);
    state_->drop_joints_of(body);
    state_->engine().set_mobility(body, mobility);
    body.mobility = mobility;
    body.previous = mobility == Mobility::fixed ? body.motion.pose : body.previous;
    ++state_->revision;
}

void Space::set_velocity(BodyId id, Vec2 velocity, float spin) {
    state_->engine().edit(bodies().at(id), [&](b2Body& handle) {
        handle.SetLinearVelocity(to_metres(velocity));
        handle.SetAngularVelocity(spin);
    });
}

void Space::apply_impulse(BodyId id, Vec2 impulse, Vec2 point) {
    state_->engine().edit(bodies().at(id), [&](b2Body& handle) {
        handle.ApplyLinearImpulse(to_metres(impulse), to_metres(point), true);
    });
}

void Space::apply_force(BodyId id, Vec2 force, Vec2 point, bool wake) {
    state_->engine()
        .handle_of(bodies().at(id))
        .ApplyForce(to_metres(force), to_metres(point), wake);
}

void Space::lock_rotation(BodyId id, bool locked) {
    Box2dEngine& engine = state_->engine();
    Body& body = state_->bodies.at(id);
    body.upright = locked;
    if (const std::optional<StructureId> whole = body.structure()) {
        Structure& structure = state_->structures.at(*whole);
        structure.upright = locked;
        structure.motion = {structure.motion.pose, body.motion.velocity};
        engine.update_structure(*whole);
    }
    engine.edit(body, [&](b2Body& handle) { handle.SetFixedRotation(locked); });
}

void Space::teleport(BodyId id, Pose pose) {
    ++state_->revision;
    const Body& body = bodies().at(id);
    if (body.member) {
        pose.angle -= body.member->seat.angle;
        pose.position = pose.to_world(-body.member->seat.position);
    }
    state_->engine().edit(body, [&](b2Body& handle) {
        handle.SetTransform(to_metres(pose.position), pose.angle);
        handle.SetAwake(true);
    });
}

void Space::relax(BodyId id) {
    // Box2D drops the contacts of a body that is switched off, and their impulses with them.
    state_->engine().edit(bodies().at(id), [](b2Body& handle) {
        handle.SetEnabled(false);
        handle.SetEnabled(true);
    });
}

void Space::move_to(BodyId id, Pose pose) {
    Body& body = state_->bodies.at(id);
    body.previous = body.motion.pose;
    if (pose != body.previous) {
        teleport(id, pose);
    }
}

void Space::steer(BodyId id, Pose pose) {
    const Pose now = state_->bodies.at(id).motion.pose;
    set_velocity(id, (pose.position - now.position) / tick_seconds,
                 (pose.angle - now.angle) / tick_seconds);
}

const Bodies& Space::bodies() const {
    return state_->bodies;
}

std::span<const Body* const> Space::movable() const {
    if (std::exchange(state_->movable_revision, state_->revision) != state_->revision) {
        state_->movable.clear();
        for (const auto& [id, body] : bodies()) {
            if (body.mobility != Mobility::fixed) {
                state_->movable.push_back(&body);
            }
        }
    }
    return state_->movable;
}

std::uint32_t Space::revision() const {
    return state_->revision;
}
const Structures& Space::structures() const {
    return state_->structures;
}

const Joints& Space::joints() const {
    return state_->joints;
}

const Body* Space::find(BodyId id) const {
    const auto found = state_->bodies.find(id);
    return found == state_->bodies.end() ? nullptr : &found->second;
}

std::vector<const Body*> Space::near(Rect area) const {
    return state_->bodies.empty() ? std::vector<const Body*>{} : state_->engine().near(area);
}

const Body* Space::at(Vec2 point) const {
    for (const Body* body : near({point, point})) {
        if (contains(body->world_outline, point)) {
            return body;
        }
    }
    return nullptr;
}

std::span<const BodyId> Space::moving_with(const Body& body) const {
    return body.member ? std::span(structures().at(body.member->structure).members)
                       : std::span(&body.id, 1);
}

Bulk Space::bulk_of(const Body& body) const {
    return body.member ? structures().at(body.member->structure).sums.bulk()
                       : Bulk{body.fragment.mass, body.fragment.area};
}

bool Space::is_jointed(const Body& body) const {
    const auto holds_it = [&](const Attachment& end) {
        return end.body && bodies().at(*end.body).moves_with(body);
    };
    return std::ranges::any_of(joints(), [&](const auto& entry) {
        return holds_it(entry.second.moving) || holds_it(entry.second.base);
    });
}

Pose Space::pose_of(const Attachment& attachment, float blend) const {
    const Body* body = attachment.body ? find(*attachment.body) : nullptr;
    if (body == nullptr) {
        return {attachment.point};
    }
    const Pose pose =
        blend < 1 ? lerp(body->previous, body->motion.pose, blend) : body->motion.pose;
    return {pose.to_world(attachment.point), pose.angle};
}

float Space::travel_of(const Joint& joint) const {
    const Pose base = pose_of(joint.base);
    const Pose moving = pose_of(joint.moving);
    return joint.kind == JointKind::slider ? dot(base.to_local(moving.position), joint.axis)
                                           : moving.angle - base.angle - joint.rest_angle;
}

BodyId Space::next_id() const {
    return BodyId{state_->next_id};
}

const Terrain& Space::terrain() const {
    return state_->terrain;
}

const Material& Space::material_of(const Piece& piece) const {
    return (*state_->materials)[piece.fragment.material];
}

Tick Space::age_of(const Body& body) const {
    return state_->steps - body.born;
}

bool Space::has_left(const Body& body) const {
    return !bounds(body.world_outline).overlaps(terrain().bounds());
}

} // namespace kladfall
