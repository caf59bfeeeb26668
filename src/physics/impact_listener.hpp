#pragma once

#include "physics/box2d_units.hpp"
#include "physics/impact.hpp"

#include <bit>

namespace kladfall {

/// The piece that a Box2D body stands for. Null for the terrain.
inline Body* body_of(b2Body& body) {
    return std::bit_cast<Body*>(body.GetUserData().pointer);
}

inline Motion motion_of(const b2Body& body) {
    return {{to_px(body.GetPosition()), body.GetAngle()},
            to_px(body.GetLinearVelocity()),
            body.GetAngularVelocity()};
}

/// Queues the collisions of a step, as bodies cannot be created or destroyed during one.
class ImpactListener : public b2ContactListener {
public:
    explicit ImpactListener(const Materials& materials) : materials_(&materials) {}

    void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;

    /// The hardest impact of each body since the last call, in the order of their ids.
    [[nodiscard]] std::vector<Impact> take();

private:
    void record(b2Body& struck, b2Body& striker, Impact impact);

    const Materials* materials_;
    std::vector<Impact> impacts_;
};

} // namespace kladfall
