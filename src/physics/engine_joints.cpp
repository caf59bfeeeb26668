#include "physics/engine.hpp"

#include "physics/buoyancy.hpp"

namespace kladfall {
namespace {

constexpr float newtons_a_kilogram = gravity / tile_size;

/// One end of a joint, as Box2D needs it.
struct JointEnd {
    b2Body* handle = nullptr;
    b2Vec2 anchor;        ///< in the handle's frame
    float seat_angle = 0; ///< of the block in that frame
};

template <typename Definition>
Definition definition_between(const JointEnd& base, const JointEnd& moving) {
    Definition definition;
    definition.bodyA = base.handle;
    definition.bodyB = moving.handle;
    definition.localAnchorA = base.anchor;
    definition.localAnchorB = moving.anchor;
    return definition;
}

/// A joint without a motor gets a weak one that stands still: its friction, which lets it rest.
float motor_force(const Joint& joint, const b2Body& moving) {
    constexpr float spare_power = 1000; // kg
    constexpr float friction = 0.01F;
    const float mass = moving.GetMass();
    return newtons_a_kilogram *
           (joint.motor ? joint.motor->power.value_or(2 * mass + spare_power) : friction * mass);
}

b2RevoluteJointDef hinge_definition(const Joint& joint, const JointEnd& base,
                                    const JointEnd& moving) {
    auto hinge = definition_between<b2RevoluteJointDef>(base, moving);
    hinge.referenceAngle = joint.rest_angle - moving.seat_angle + base.seat_angle;
    hinge.enableLimit = joint.limits.has_value();
    hinge.lowerAngle = joint.limits.value_or(Range<float>{}).low;
    hinge.upperAngle = joint.limits.value_or(Range<float>{}).high;
    hinge.enableMotor = true;
    // Its power is what it can lift at its load's centre, or a metre out if that is nearer.
    const float arm = joint.motor ? (moving.handle->GetLocalCenter() - moving.anchor).Length() : 0;
    hinge.maxMotorTorque = motor_force(joint, *moving.handle) * std::max(arm, 1.0F);
    return hinge;
}

b2PrismaticJointDef slider_definition(const Joint& joint, const JointEnd& base,
                                      const JointEnd& moving) {
    auto slider = definition_between<b2PrismaticJointDef>(base, moving);
    const Vec2 axis = rotated(joint.axis, base.seat_angle);
    slider.localAxisA = {axis.x, axis.y};
    slider.referenceAngle = joint.rest_angle - moving.seat_angle + base.seat_angle;
    slider.enableLimit = true;
    slider.upperTranslation = joint.limits.value_or(Range<float>{}).high / tile_size;
    slider.enableMotor = true;
    slider.maxMotorForce = motor_force(joint, *moving.handle);
    return slider;
}

/// With a least length under its most and no spring, a distance joint only ever pulls.
b2DistanceJointDef rope_definition(const Joint& joint, const JointEnd& base,
                                   const JointEnd& moving) {
    auto rope = definition_between<b2DistanceJointDef>(base, moving);
    rope.collideConnected = true;
    rope.minLength = 0;
    rope.length = rope.maxLength = joint.length / tile_size;
    return rope;
}

/// The air's drag on what is jointed, without which a pendulum would swing for ever.
void set_drag(b2Body& handle) {
    constexpr float drag = 0.12F; // the share of its speed that it loses a second
    handle.SetLinearDamping(handle.GetJointList() != nullptr ? drag : 0);
}

} // namespace

/// Null while nothing could move in it: Box2D refuses a joint within one body.
b2Joint* Box2dEngine::create_joint(const Bodies& bodies, const Joint& joint) {
    const auto end_of = [&](const Attachment& end) -> JointEnd {
        if (!end.body) {
            const b2BodyDef fixed;
            back_wall_ = back_wall_ != nullptr ? back_wall_ : world_.CreateBody(&fixed);
            return {back_wall_, to_metres(end.point)};
        }
        const Body& body = bodies.at(*end.body);
        const Pose seat = body.member ? body.member->seat : Pose{};
        return {&handle_of(body), to_metres(seat.to_world(end.point)), seat.angle};
    };
    const JointEnd base = end_of(joint.base);
    const JointEnd moving = end_of(joint.moving);
    if (base.handle == moving.handle ||
        (base.handle->GetType() != b2_dynamicBody && moving.handle->GetType() != b2_dynamicBody)) {
        return nullptr;
    }
    const auto create = [&](const b2JointDef& definition) {
        return world_.CreateJoint(&definition);
    };
    if (joint.kind == JointKind::hinge) {
        return create(hinge_definition(joint, base, moving));
    }
    return joint.kind == JointKind::slider ? create(slider_definition(joint, base, moving))
                                           : create(rope_definition(joint, base, moving));
}

void Box2dEngine::drop_joint(JointId id) {
    if (const auto dropped = joints_.extract(id)) {
        b2Body& base = *dropped.mapped()->GetBodyA();
        b2Body& moving = *dropped.mapped()->GetBodyB();
        world_.DestroyJoint(dropped.mapped());
        set_drag(base);
        set_drag(moving);
    }
}

void Box2dEngine::prepare_joints(const Bodies& bodies, const Joints& joints) {
    for (const auto& [id, joint] : joints) {
        const auto known = joints_.find(id);
        b2Joint* handle = known != joints_.end() ? known->second : create_joint(bodies, joint);
        if (handle == nullptr) {
            continue;
        }
        if (known == joints_.end() || joint.motor_speed != 0) {
            joints_[id] = handle;
            handle->GetUserData().pointer = static_cast<std::uintptr_t>(id);
            for (b2Body* end : {handle->GetBodyA(), handle->GetBodyB()}) {
                set_drag(*end);
                end->SetAwake(true);
            }
        }
        if (joint.kind == JointKind::hinge) {
            static_cast<b2RevoluteJoint*>(handle)->SetMotorSpeed(joint.motor_speed);
        } else if (joint.kind == JointKind::slider) {
            static_cast<b2PrismaticJoint*>(handle)->SetMotorSpeed(joint.motor_speed / tile_size);
        }
    }
}

/// A joint that sleeps keeps its last load.
void Box2dEngine::measure_loads(Joints& joints) const {
    const auto is_moved = [](const b2Body& end) {
        return end.GetType() == b2_dynamicBody && end.IsAwake();
    };
    for (const auto& [id, handle] : joints_) {
        if (is_moved(*handle->GetBodyA()) || is_moved(*handle->GetBodyB())) {
            joints.at(id).load =
                handle->GetReactionForce(ticks_per_second).Length() / newtons_a_kilogram;
        }
    }
}

} // namespace kladfall
