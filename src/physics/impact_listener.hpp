#pragma once

#include "physics/box2d_units.hpp"
#include "physics/impact.hpp"
#include "physics/structure.hpp"

#include <bit>

namespace kladfall {

inline b2BodyType body_type(Mobility mobility) {
    if (mobility == Mobility::free) {
        return b2_dynamicBody;
    }
    return mobility == Mobility::fixed ? b2_staticBody : b2_kinematicBody;
}

/// The piece that a Box2D fixture belongs to. Null for the terrain.
inline Body* body_of(b2Fixture& fixture) {
    return std::bit_cast<Body*>(fixture.GetUserData().pointer);
}

inline Motion motion_of(const b2Body& body) {
    return {{to_px(body.GetPosition()), body.GetAngle()},
            to_px(body.GetLinearVelocity()),
            body.GetAngularVelocity()};
}

/// For a structure, whose centre of mass is not at its frame's origin.
inline Motion frame_motion_of(const b2Body& body) {
    Motion motion = motion_of(body);
    motion.velocity = to_px(body.GetLinearVelocityFromLocalPoint(b2Vec2_zero));
    return motion;
}

/// Queues the collisions of a step, as bodies cannot be created or destroyed during one.
class ImpactListener : public b2ContactListener {
public:
    explicit ImpactListener(const Materials& materials) : materials_(&materials) {}

    void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;

    /// The hardest impact of each body since the last call, in the order of their ids.
    [[nodiscard]] std::vector<Impact> take();

private:
    /// One side of a contact.
    struct Collider;

    void record(const Collider& struck, const Collider& striker, Impact impact);

    const Materials* materials_;
    std::vector<Impact> impacts_;
};

} // namespace kladfall
