#include "physics/impact_listener.hpp"

#include <utility>

namespace kladfall {

struct ImpactListener::Collider {
    explicit Collider(b2Fixture& fixture) : handle(*fixture.GetBody()), body(body_of(fixture)) {}

    [[nodiscard]] bool is_member() const { return body != nullptr && body->member; }
    [[nodiscard]] Motion motion() const {
        return is_member() ? frame_motion_of(handle) : motion_of(handle);
    }

    /// kg, of all that moves with it.
    [[nodiscard]] float mass() const {
        return is_member()
                   ? std::bit_cast<const Structure*>(handle.GetUserData().pointer)->sums.bulk().mass
                   : body->fragment.mass;
    }

    /// J
    [[nodiscard]] float kinetic_energy() const {
        const float inertia =
            handle.GetInertia() - handle.GetMass() * handle.GetLocalCenter().LengthSquared();
        const float spin = handle.GetAngularVelocity();
        return (handle.GetMass() * handle.GetLinearVelocity().LengthSquared() +
                inertia * spin * spin) /
               2;
    }

    /// Whether the terrain or a fixed block keeps it from giving way in this direction.
    [[nodiscard]] bool is_braced(Vec2 direction) const {
        for (const b2ContactEdge* edge = handle.GetContactList(); edge != nullptr;
             edge = edge->next) {
            if (edge->contact->IsTouching() && edge->other->GetType() == b2_staticBody) {
                b2WorldManifold manifold{};
                edge->contact->GetWorldManifold(&manifold);
                const float toward_other =
                    edge->contact->GetFixtureA()->GetBody() == &handle ? 1 : -1;
                if (toward_other * dot({manifold.normal.x, manifold.normal.y}, direction) > 0.7F) {
                    return true;
                }
            }
        }
        return handle.GetType() == b2_staticBody;
    }

    b2Body& handle;
    const Body* body;
};

void ImpactListener::PreSolve(b2Contact* contact, const b2Manifold* /*old_manifold*/) {
    // Slower than this is resting contact, which must not break even the heaviest block.
    constexpr float least_speed = 1.0F * tile_size;

    const Collider a(*contact->GetFixtureA());
    const Collider b(*contact->GetFixtureB());
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    const Vec2 normal{manifold.normal.x, manifold.normal.y}; // from a into b
    const Vec2 point = contact->GetManifold()->pointCount == 2
                           ? (to_px(manifold.points[0]) + to_px(manifold.points[1])) / 2
                           : to_px(manifold.points[0]);
    const float speed = dot(a.motion().velocity_at(point) - b.motion().velocity_at(point), normal);
    if (speed >= least_speed) {
        record(a, b, {.point = point, .normal = -normal, .speed = speed});
        record(b, a, {.point = point, .normal = normal, .speed = speed});
    }
}

void ImpactListener::record(const Collider& struck, const Collider& striker, Impact impact) {
    if (struck.body == nullptr) {
        return;
    }
    const Body* other = striker.body;
    impact.body = struck.body->id;
    impact.energy = impact_energy(struck.mass(),
                                  other != nullptr ? std::optional(striker.mass()) : std::nullopt,
                                  impact.speed);
    if (struck.is_member() || striker.is_member()) {
        // A light block that cannot give way takes all that the heavy one brings.
        if (other != nullptr &&
            (struck.mass() < striker.mass() ? struck.is_braced(impact.normal)
                                            : striker.is_braced(-impact.normal))) {
            impact.energy =
                impact_energy(std::max(struck.mass(), striker.mass()), std::nullopt, impact.speed);
        }
        // The tip of a toppling tower is much faster than the rest of its mass.
        impact.energy = std::min(impact.energy, struck.kinetic_energy() + striker.kinetic_energy());
    }
    if (other != nullptr) {
        impact.other = other->id;
        impact.energy *= (*materials_)[other->fragment.material].impact_factor;
    }
    if (striker.handle.GetType() != b2_dynamicBody) {
        impact.unchecked = struck.motion();
    }
    impacts_.push_back(impact);
}

std::vector<Impact> ImpactListener::take() {
    std::ranges::stable_sort(impacts_, [](const Impact& a, const Impact& b) {
        return a.body != b.body ? a.body < b.body : a.energy > b.energy;
    });
    const auto lesser = std::ranges::unique(impacts_, {}, &Impact::body);
    impacts_.erase(lesser.begin(), lesser.end());
    return std::exchange(impacts_, {});
}

} // namespace kladfall
