#include "physics/plain_world.hpp"
#include "physics/box2d_units.hpp"
#include "physics/buoyancy.hpp"
#include <box2d/box2d.h>

namespace kladfall {

struct PlainWorld::State {
    void add(b2BodyType type, Pose pose, Vec2 size) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = to_metres(pose.position);
        definition.angle = pose.angle;
        const b2Vec2 half = to_metres(size / 2);
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y);
        world.CreateBody(&definition)->CreateFixture(&box, 1)->SetFriction(terrain_friction);
    }

    b2World world{to_metres({0, gravity})};
};

PlainWorld::PlainWorld(Vec2 pit) : state_(std::make_unique<State>()) {
    state_->world.SetContinuousPhysics(false);
    // Thick, as nothing else keeps a fast box from passing through.
    state_->add(b2_staticBody, {{pit.x / 2, pit.y * 1.5F}}, {pit.x * 3, pit.y});
    state_->add(b2_staticBody, {{pit.x * -0.5F, pit.y / 2}}, pit);
    state_->add(b2_staticBody, {{pit.x * 1.5F, pit.y / 2}}, pit);
}

PlainWorld::~PlainWorld() = default;

void PlainWorld::add_box(Pose pose, float side) {
    state_->add(b2_dynamicBody, pose, {side, side});
}

void PlainWorld::step() {
    state_->world.Step(tick_seconds, 8, 3);
}

} // namespace kladfall
