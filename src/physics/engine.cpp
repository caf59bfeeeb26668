#include "physics/engine.hpp"

#include "physics/buoyancy.hpp"

namespace kladfall {
namespace {

constexpr float rolling_drag = 0.9F; // the share of its spin that a round prop loses a second

/// From 2.4.2 on, `Set` gives false for a hull that is too thin. So thin ones are for 2.4.1 alone.
constexpr bool takes_thin_hulls = std::is_void_v<decltype(b2PolygonShape().Set(nullptr, 0))>;

b2FixtureDef fixture_for(Body& body, const b2Shape& shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = body.fragment.friction;
    fixture.restitution = body.fragment.bounce;
    fixture.userData.pointer = std::bit_cast<std::uintptr_t>(&body);
    return fixture;
}

/// It has no density, so Box2D does not sum the body's mass anew.
b2Fixture* attach_hull(b2Body& handle, Body& body, const Polygon& hull) {
    std::array<b2Vec2, b2_maxPolygonVertices> corners{};
    std::ranges::transform(hull, corners.begin(), to_metres);
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int>(hull.size()));
    const b2FixtureDef fixture = fixture_for(body, shape);
    return handle.CreateFixture(&fixture);
}

/// The mass goes in as a density, since Box2D works it out anew whenever a body changes its type.
void attach_shapes(b2Body& handle, Body& body, const Material& material, Hulls kind) {
    const Fragment& fragment = body.fragment;
    if (material.prop && material.prop->round) {
        b2CircleShape disc;
        disc.m_radius = material.prop->size.x / 2 / tile_size;
        b2FixtureDef fixture = fixture_for(body, disc);
        fixture.density = fragment.mass / (pi * disc.m_radius * disc.m_radius);
        handle.CreateFixture(&fixture);
        handle.SetAngularDamping(rolling_drag);
        return;
    }
    const std::vector<Polygon> hulls = collision_hulls(fragment.outline, kind);
    float total_area = 0;
    for (const Polygon& hull : hulls) {
        total_area += area(hull);
    }
    for (const Polygon& hull : hulls) {
        // Box2D would sum the mass after each fixture, and a sliver alone can fail its assertions.
        attach_hull(handle, body, hull)
            ->SetDensity(fragment.mass * tile_size * tile_size / total_area);
    }
    handle.ResetMassData();
}

b2BodyDef definition_of(Pose pose, Mobility mobility, bool upright) {
    b2BodyDef definition;
    definition.type = body_type(mobility);
    definition.position = to_metres(pose.position);
    definition.angle = pose.angle;
    definition.fixedRotation = upright;
    return definition;
}

class Collector : public b2QueryCallback {
public:
    bool ReportFixture(b2Fixture* fixture) override {
        if (const Body* body = body_of(*fixture)) {
            found_.push_back(body);
        }
        return true;
    }

    void search(const b2DynamicTree& tree, Rect area) {
        tree_ = &tree;
        tree.Query(this, {to_metres(area.min), to_metres(area.max)});
    }

    bool QueryCallback(int proxy) { // NOLINT(*-identifier-naming): Box2D's name for it
        found_.push_back(static_cast<const Body*>(tree_->GetUserData(proxy)));
        return true;
    }

    std::vector<const Body*> take() {
        std::ranges::sort(found_, {}, &Body::id);
        found_.erase(std::ranges::unique(found_).begin(), found_.end());
        return std::move(found_);
    }

private:
    std::vector<const Body*> found_;
    const b2DynamicTree* tree_ = nullptr;
};

} // namespace

Box2dEngine::Box2dEngine(const Terrain& ground, const Materials& materials, Accuracy accuracy,
                         Hulls hulls)
    : materials_(&materials), accuracy_(accuracy), hulls_(takes_thin_hulls ? hulls : Hulls::thick),
      listener_(materials), world_(to_metres({0, gravity})), terrain_(world_, ground) {
    for (const Cell cell : ground.cells()) {
        has_water_ = has_water_ || ground[cell] == Ground::water;
    }
    world_.SetContactListener(&listener_);
    world_.SetContinuousPhysics(accuracy == Accuracy::full);
}

void Box2dEngine::add(Body& body) {
    if (body.member) {
        seat(frames_.at(body.member->structure), body);
        return;
    }
    b2BodyDef definition = definition_of(body.motion.pose, body.mobility, body.upright);
    if (body.mobility == Mobility::free) {
        definition.linearVelocity = to_metres(body.motion.velocity);
        definition.angularVelocity = body.motion.spin;
    }
    definition.userData.pointer = std::bit_cast<std::uintptr_t>(&body);
    b2Body* handle = world_.CreateBody(&definition);
    attach_shapes(*handle, body, (*materials_)[body.fragment.material], hulls_);
    handles_[body.id] = handle;
    if (body.mobility != Mobility::fixed) {
        movers_[body.id] = handle;
    }
}

void Box2dEngine::set_mobility(const Body& body, Mobility mobility) {
    edit(body, [&](b2Body& handle) { handle.SetType(body_type(mobility)); });
    if (mobility == Mobility::fixed) {
        movers_.erase(body.id);
    } else {
        movers_[body.id] = &handle_of(body);
    }
}

void Box2dEngine::seat(Frame& frame, Body& body) {
    Seated& seated = frame.members[body.id];
    seated = {&body, body.member ? body.member->seat : Pose{}};
    if (body.member && body.member->enclosed) {
        const Rect extent = bounds(transformed(body.fragment.outline, seated.seat));
        frame.enclosed =
            frame.enclosed ? std::move(frame.enclosed) : std::make_unique<b2DynamicTree>();
        seated.proxy =
            frame.enclosed->CreateProxy({to_metres(extent.min), to_metres(extent.max)}, &body);
        return;
    }
    for (const Polygon& hull : collision_hulls(body.fragment.outline, Hulls::thick)) {
        seated.fixtures.push_back(attach_hull(*frame.handle, body, transformed(hull, seated.seat)));
    }
}

void Box2dEngine::remove(const Body& body) {
    if (!body.member) {
        movers_.erase(body.id);
        destroy(*handles_.extract(body.id).mapped());
        return;
    }
    Frame& frame = frames_.at(body.member->structure);
    const auto seated = frame.members.extract(body.id);
    if (const std::optional<int> proxy = seated.mapped().proxy) {
        frame.enclosed->DestroyProxy(*proxy);
    }
    for (b2Fixture* fixture : seated.mapped().fixtures) {
        fixture->GetUserData().pointer = 0;
        frame.gone.push_back(fixture);
    }
}

void Box2dEngine::destroy(b2Body& handle) {
    while (const b2JointEdge* edge = handle.GetJointList()) {
        drop_joint(static_cast<JointId>(edge->joint->GetUserData().pointer));
    }
    world_.DestroyBody(&handle);
}

void Box2dEngine::add_structure(StructureId id, Structure& structure, Bodies& bodies) {
    b2BodyDef definition =
        definition_of(structure.motion.pose, structure.mobility, structure.upright);
    definition.userData.pointer = std::bit_cast<std::uintptr_t>(&structure);
    Frame& frame = frames_[id];
    frame = {world_.CreateBody(&definition), &structure};
    for (const BodyId member : structure.members) {
        seat(frame, bodies.at(member));
    }
    update_structure(id);
}

void Box2dEngine::remove_structure(StructureId id) {
    destroy(*frames_.extract(id).mapped().handle);
}

bool Box2dEngine::is_worn_out(StructureId id) const {
    // Box2D walks all the fixtures of a body twice for each one that it destroys.
    constexpr std::size_t most_gone = 200;
    return frames_.at(id).gone.size() > most_gone;
}

void Box2dEngine::update_structure(StructureId id) {
    Frame& frame = frames_.at(id);
    b2Body& handle = *frame.handle;
    const Structure& structure = *frame.structure;
    for (b2Fixture* fixture : std::exchange(frame.gone, {})) {
        handle.DestroyFixture(fixture);
    }
    handle.SetType(body_type(structure.mobility));
    handle.SetFixedRotation(structure.upright);

    // Each of those calls has reset the mass. Box2D wants the inertia about the frame's origin.
    const Vec2 centre = structure.sums.centre();
    b2MassData mass{structure.sums.bulk().mass, to_metres(centre), 0};
    mass.I = structure.sums.inertia() / (tile_size * tile_size) +
             mass.mass * mass.center.LengthSquared();
    handle.SetMassData(&mass);
    handle.SetLinearVelocity(
        to_metres(structure.motion.velocity_at(structure.motion.pose.to_world(centre))));
    handle.SetAngularVelocity(structure.motion.spin);
    handle.SetAwake(true);
}

b2Body& Box2dEngine::handle_of(const Body& body) const {
    return body.member ? *frames_.at(body.member->structure).handle : *handles_.at(body.id);
}

void Box2dEngine::refresh(b2Body& handle) {
    Body& body = *std::bit_cast<Body*>(handle.GetUserData().pointer);
    const Pose old = body.motion.pose;
    body.motion = motion_of(handle);
    body.awake = handle.IsAwake();
    if (body.motion.pose != old) {
        body.place_shapes();
    }
}

void Box2dEngine::refresh(Frame& frame) {
    Structure& structure = *frame.structure;
    const Motion motion = frame_motion_of(*frame.handle);
    const bool moved = std::exchange(structure.motion, motion).pose != motion.pose;
    const bool awake = frame.handle->IsAwake();
    structure.resting = structure.resting && !moved;
    const Vec2 x_axis = rotated({1, 0}, motion.pose.angle);
    for (auto& [id, member] : frame.members) {
        Body& body = *member.body;
        if (moved) {
            const Vec2 seat = member.seat.position;
            body.motion.pose = {motion.pose.position + x_axis * seat.x +
                                    perpendicular(x_axis) * seat.y,
                                motion.pose.angle + member.seat.angle};
            body.place_shapes();
        }
        body.motion.velocity = motion.velocity_at(body.motion.pose.position);
        body.motion.spin = motion.spin;
        body.awake = awake;
    }
}

PegId Box2dEngine::add_peg(PegId id, Vec2 centre, float radius) {
    b2BodyDef definition;
    definition.position = to_metres(centre);
    b2CircleShape disc;
    disc.m_radius = radius / tile_size;
    b2Body* handle = world_.CreateBody(&definition);
    handle->CreateFixture(&disc, 0)->SetFriction(terrain_friction);
    return pegs_.emplace(id, handle).first->first;
}

void Box2dEngine::remove_peg(PegId id) {
    world_.DestroyBody(pegs_.extract(id).mapped());
}

/// By forces, as setting a velocity would also keep a floating block from ever falling asleep.
void Box2dEngine::float_on_water(const Body& body, b2Body& handle) const {
    const std::optional<Motion> wet = afloat(body, terrain_.terrain());
    if (!wet) {
        return;
    }
    const Vec2 gain = wet->velocity - body.motion.velocity;
    const float spin_gain = wet->spin - body.motion.spin;
    if (!body.member) {
        handle.ApplyForceToCenter(to_metres(gain * (handle.GetMass() / tick_seconds)), false);
        handle.ApplyAngularImpulse(spin_gain * handle.GetInertia(), false);
        return;
    }
    const Fragment& part = body.fragment;
    const float inertia =
        part.mass * second_moment(part.outline) / part.area / (tile_size * tile_size);
    handle.ApplyForce(to_metres(gain * (part.mass / tick_seconds)),
                      to_metres(body.motion.pose.position), false);
    handle.ApplyTorque(spin_gain * inertia / tick_seconds, false);
}

std::vector<Impact> Box2dEngine::step(const Bodies& bodies, Joints& joints) {
    prepare_joints(bodies, joints);
    const auto begin_step = [&](Body& body, b2Body& handle) {
        body.previous = body.motion.pose;
        if (has_water_ && body.mobility == Mobility::free && handle.IsAwake()) {
            float_on_water(body, handle);
        }
    };
    for (const auto& [id, handle] : movers_) {
        begin_step(*std::bit_cast<Body*>(handle->GetUserData().pointer), *handle);
    }
    for (auto& [id, frame] : frames_) {
        if (!std::exchange(frame.structure->resting, true) || frame.handle->IsAwake()) {
            for (auto& [member_id, member] : frame.members) {
                begin_step(*member.body, *frame.handle);
            }
        }
    }

    constexpr std::size_t crowd = 150;
    const bool full = accuracy_ == Accuracy::full || movers_.size() < crowd;
    world_.Step(tick_seconds, full ? 8 : 4, full ? 3 : 2);

    for (const auto& [id, handle] : movers_) {
        refresh(*handle);
    }
    for (auto& [id, frame] : frames_) {
        if (frame.handle->IsAwake() || frame.members.begin()->second.body->awake) {
            refresh(frame);
        }
    }
    measure_loads(joints);
    return listener_.take();
}

std::vector<const Body*> Box2dEngine::near(Rect area) const {
    Collector collector;
    world_.QueryAABB(&collector, {to_metres(area.min), to_metres(area.max)});
    for (const auto& [id, frame] : frames_) {
        if (frame.enclosed) {
            const b2Transform& place = frame.handle->GetTransform();
            const Vec2 half = area.size() / 2;
            const Vec2 turned{std::abs(place.q.c) * half.x + std::abs(place.q.s) * half.y,
                              std::abs(place.q.s) * half.x + std::abs(place.q.c) * half.y};
            collector.search(*frame.enclosed,
                             Rect::around(to_px(b2MulT(place, to_metres(area.centre()))), turned));
        }
    }
    return collector.take();
}

} // namespace kladfall
