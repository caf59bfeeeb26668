#include "physics/space.hpp"

#include "base/simple_polygon.hpp"
#include "physics/buoyancy.hpp"
#include "physics/hull.hpp"
#include "physics/impact_listener.hpp"
#include "physics/terrain_bodies.hpp"
#include <unordered_map>

namespace kladfall {
namespace {

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 3;
constexpr float rolling_drag = 0.9F; // the share of its spin that a round prop loses a second

b2BodyType body_type(Mobility mobility) {
    if (mobility == Mobility::free) {
        return b2_dynamicBody;
    }
    return mobility == Mobility::fixed ? b2_staticBody : b2_kinematicBody;
}

/// From 2.4.2 on, `Set` gives false for a hull that is too thin. So thin ones are for 2.4.1 alone.
constexpr bool takes_thin_hulls = std::is_void_v<decltype(b2PolygonShape().Set(nullptr, 0))>;

/// The mass goes in as a density, since Box2D works it out anew whenever a body changes its type.
void attach_shapes(b2Body& handle, const Fragment& fragment, const Material& material, Hulls kind) {
    b2FixtureDef fixture;
    fixture.friction = material.friction;
    if (material.prop && material.prop->round) {
        b2CircleShape disc;
        disc.m_radius = material.prop->size.x / 2 / tile_size;
        fixture.shape = &disc;
        fixture.density = fragment.mass / (pi * disc.m_radius * disc.m_radius);
        handle.CreateFixture(&fixture);
        handle.SetAngularDamping(rolling_drag);
        return;
    }
    const std::vector<Polygon> hulls =
        collision_hulls(fragment.outline, takes_thin_hulls ? kind : Hulls::thick);
    float total_area = 0;
    for (const Polygon& hull : hulls) {
        total_area += area(hull);
    }
    for (const Polygon& hull : hulls) {
        std::array<b2Vec2, b2_maxPolygonVertices> corners{};
        std::ranges::transform(hull, corners.begin(), to_metres);
        b2PolygonShape shape;
        shape.Set(corners.data(), static_cast<int>(hull.size()));
        fixture.shape = &shape;
        // Box2D would sum the mass after each fixture, and a sliver alone can fail its assertions.
        handle.CreateFixture(&fixture)->SetDensity(fragment.mass * tile_size * tile_size /
                                                   total_area);
    }
    handle.ResetMassData();
}

void place_shapes(Body& body) {
    transform_into(body.world_outline, body.fragment.outline, body.motion.pose);
    body.world_parts.resize(body.parts.size());
    for (std::size_t i = 0; i < body.parts.size(); ++i) {
        transform_into(body.world_parts[i], body.parts[i], body.motion.pose);
    }
}

/// Copies what Box2D knows into the plain data that the rest of the game reads.
void refresh(b2Body& handle) {
    Body& body = *body_of(handle);
    const Pose old = body.motion.pose;
    body.motion = motion_of(handle);
    body.awake = handle.IsAwake();
    if (body.motion.pose != old) {
        place_shapes(body);
    }
}

class Collector : public b2QueryCallback {
public:
    bool ReportFixture(b2Fixture* fixture) override {
        if (const Body* body = body_of(*fixture->GetBody())) {
            found_.push_back(body);
        }
        return true;
    }

    std::vector<const Body*> take() {
        std::ranges::sort(found_, {}, &Body::id);
        found_.erase(std::ranges::unique(found_).begin(), found_.end());
        return std::move(found_);
    }

private:
    std::vector<const Body*> found_;
};

} // namespace

/// Box2D's side of a space.
struct Space::Engine {
    Engine(const Terrain& ground, const Materials& all, Sweeping sweeping, Hulls kind)
        : materials(&all), hulls(kind), listener(all), terrain(world, ground) {
        world.SetContactListener(&listener);
        world.SetContinuousPhysics(sweeping == Sweeping::on);
    }

    b2Body& create_body(Body& body) {
        b2BodyDef definition;
        definition.type = body_type(body.mobility);
        definition.position = to_metres(body.motion.pose.position);
        definition.angle = body.motion.pose.angle;
        definition.fixedRotation = body.upright;
        if (body.mobility == Mobility::free) {
            definition.linearVelocity = to_metres(body.motion.velocity);
            definition.angularVelocity = body.motion.spin;
        }
        definition.userData.pointer = std::bit_cast<std::uintptr_t>(&body);
        b2Body* handle = world.CreateBody(&definition);
        attach_shapes(*handle, body.fragment, (*materials)[body.fragment.material], hulls);
        handles[body.id] = handle;
        return *handle;
    }

    /// Runs `change` on a body's handle, and keeps its plain data up to date.
    template <typename Change>
    void edit(BodyId id, Change change) {
        b2Body& handle = *handles.at(id);
        change(handle);
        refresh(handle);
    }

    const Materials* materials;
    Hulls hulls;
    ImpactListener listener;
    b2World world{to_metres({0, gravity})};
    TerrainBodies terrain;
    std::map<BodyId, b2Body*> handles;
    std::unordered_map<PegId, b2Body*> pegs;
};

struct Space::State {
    Terrain terrain;
    const Materials* materials = nullptr;
    Sweeping sweeping = Sweeping::on;
    Hulls hulls = Hulls::thick;
    std::map<BodyId, Body> bodies;
    std::uint32_t next_id = 0;
    Tick steps = 0;
    std::unique_ptr<Engine> built;

    Engine& engine() {
        if (!built) {
            built = std::make_unique<Engine>(terrain, *materials, sweeping, hulls);
            for (auto& [id, body] : bodies) {
                built->create_body(body);
            }
        }
        return *built;
    }
};

Space::Space(Terrain terrain, const Materials& materials, Sweeping sweeping, Hulls hulls)
    : state_(std::make_unique<State>(State{std::move(terrain), &materials, sweeping, hulls})) {}

Space::Space(const Space& other)
    : Space(other.terrain(), *other.state_->materials, other.state_->sweeping,
            other.state_->hulls) {
    state_->bodies = other.state_->bodies;
    state_->next_id = other.state_->next_id;
    state_->steps = other.state_->steps;
}

Space& Space::operator=(const Space& other) {
    return *this = Space(other);
}

Space::Space(Space&&) noexcept = default;
Space& Space::operator=(Space&&) noexcept = default;
Space::~Space() = default;

const Body& Space::add(Piece piece, Mobility mobility) {
    Engine& engine = state_->engine();
    const BodyId id{state_->next_id++};
    Body& body = state_->bodies[id];
    body.previous = piece.motion.pose;
    static_cast<Piece&>(body) = std::move(piece);
    if (const Polygon& outline = body.fragment.outline; !is_convex(outline)) {
        body.parts = convex_parts(outline, outline.size());
    }
    place_shapes(body);
    body.id = id;
    body.mobility = mobility;
    body.born = state_->steps;
    refresh(engine.create_body(body));

    return body;
}

Body Space::remove(BodyId id) {
    state_->engine().world.DestroyBody(state_->engine().handles.at(id));
    state_->engine().handles.erase(id);
    return std::move(state_->bodies.extract(id).mapped());
}

void Space::set_ground(Cell cell, Ground ground) {
    if (state_->built) {
        state_->built->terrain.set(cell, ground);
    }
    state_->terrain[cell] = ground;
}

PegId Space::add_peg(Vec2 centre, float radius) {
    b2BodyDef definition;
    definition.position = to_metres(centre);
    b2CircleShape disc;
    disc.m_radius = radius / tile_size;
    b2Body* handle = state_->engine().world.CreateBody(&definition);
    handle->CreateFixture(&disc, 0)->SetFriction(terrain_friction);
    return state_->engine().pegs.emplace(PegId{state_->next_id++}, handle).first->first;
}

void Space::remove_peg(PegId id) {
    state_->engine().world.DestroyBody(state_->engine().pegs.extract(id).mapped());
}

std::vector<Impact> Space::step() {
    if (state_->bodies.empty()) { // so a world without blocks is cheap to copy and to try out
        ++state_->steps;
        return {};
    }
    for (const auto& [id, handle] : state_->engine().handles) {
        Body& body = *body_of(*handle);
        body.previous = body.motion.pose;
        if (body.mobility != Mobility::free || !handle->IsAwake()) {
            continue;
        }
        // Setting a velocity would also keep a floating block from ever falling asleep.
        if (const std::optional<Motion> wet = afloat(body, terrain())) {
            const Vec2 gain = wet->velocity - body.motion.velocity;
            handle->ApplyForceToCenter(to_metres(gain * (handle->GetMass() / tick_seconds)), false);
            handle->ApplyAngularImpulse((wet->spin - body.motion.spin) * handle->GetInertia(),
                                        false);
        }
    }
    state_->engine().world.Step(tick_seconds, velocity_iterations, position_iterations);
    ++state_->steps;
    for (const auto& [id, handle] : state_->engine().handles) {
        if (handle->GetType() != b2_staticBody) {
            refresh(*handle);
        }
    }
    return state_->engine().listener.take();
}

Destructible& Space::destructible(BodyId id) {
    return state_->bodies.at(id).fragment.destructible;
}

void Space::set_mobility(BodyId id, Mobility mobility) {
    state_->engine().edit(id, [&](b2Body& handle) { handle.SetType(body_type(mobility)); });
    state_->bodies.at(id).mobility = mobility;
}

void Space::set_velocity(BodyId id, Vec2 velocity, float spin) {
    state_->engine().edit(id, [&](b2Body& handle) {
        handle.SetLinearVelocity(to_metres(velocity));
        handle.SetAngularVelocity(spin);
    });
}

void Space::apply_impulse(BodyId id, Vec2 impulse, Vec2 point) {
    state_->engine().edit(id, [&](b2Body& handle) {
        handle.ApplyLinearImpulse(to_metres(impulse), to_metres(point), true);
    });
}

void Space::lock_rotation(BodyId id, bool locked) {
    state_->engine().edit(id, [&](b2Body& handle) { handle.SetFixedRotation(locked); });
    state_->bodies.at(id).upright = locked;
}

void Space::teleport(BodyId id, Pose pose) {
    state_->engine().edit(id, [&](b2Body& handle) {
        handle.SetTransform(to_metres(pose.position), pose.angle);
        handle.SetAwake(true);
    });
}

void Space::relax(BodyId id) {
    // Box2D drops the contacts of a body that is switched off, and their impulses with them.
    state_->engine().edit(id, [](b2Body& handle) {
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

const std::map<BodyId, Body>& Space::bodies() const {
    return state_->bodies;
}

const Body* Space::find(BodyId id) const {
    const auto found = state_->bodies.find(id);
    return found == state_->bodies.end() ? nullptr : &found->second;
}

std::vector<const Body*> Space::near(Rect area) const {
    if (state_->bodies.empty()) {
        return {};
    }
    Collector collector;
    state_->engine().world.QueryAABB(&collector, {to_metres(area.min), to_metres(area.max)});
    return collector.take();
}

const Body* Space::at(Vec2 point) const {
    for (const Body* body : near({point, point})) {
        if (contains(body->world_outline, point)) {
            return body;
        }
    }
    return nullptr;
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
