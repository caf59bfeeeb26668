#include "physics/impact_listener.hpp"

#include <utility>

namespace kladfall {

void ImpactListener::PreSolve(b2Contact* contact, const b2Manifold* /*old_manifold*/) {
    // Slower than this is resting contact, which must not break even the heaviest block.
    constexpr float least_speed = 1.0F * tile_size;

    b2Body& a = *contact->GetFixtureA()->GetBody();
    b2Body& b = *contact->GetFixtureB()->GetBody();
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    const Vec2 normal{manifold.normal.x, manifold.normal.y}; // from a into b
    const Vec2 point = contact->GetManifold()->pointCount == 2
                           ? (to_px(manifold.points[0]) + to_px(manifold.points[1])) / 2
                           : to_px(manifold.points[0]);
    const float speed =
        dot(motion_of(a).velocity_at(point) - motion_of(b).velocity_at(point), normal);
    if (speed >= least_speed) {
        record(a, b, {.point = point, .normal = -normal, .speed = speed});
        record(b, a, {.point = point, .normal = normal, .speed = speed});
    }
}

void ImpactListener::record(b2Body& struck, b2Body& striker, Impact impact) {
    const Body* body = body_of(struck);
    if (body == nullptr) {
        return;
    }
    impact.body = body->id;
    if (const Body* other = body_of(striker)) {
        impact.other = other->id;
        impact.energy = impact_energy(body->fragment.mass, other->fragment.mass, impact.speed) *
                        (*materials_)[other->fragment.material].impact_factor;
    } else {
        impact.energy = impact_energy(body->fragment.mass, std::nullopt, impact.speed);
    }
    if (striker.GetType() != b2_dynamicBody) {
        impact.unchecked = motion_of(struck);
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
