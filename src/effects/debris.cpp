#include "effects/debris.hpp"

#include "effects/rubble/flight.hpp"
#include "physics/buoyancy.hpp"

namespace kladfall {

void Debris::step(const Lattice& lattice, DebrisLimits limits) {
    limits_ = limits;
    for (Scrap& scrap : scraps_) {
        ++scrap.age;
        scrap.previous = scrap.motion.pose;
        advance(scrap.motion, lattice);
    }
    std::erase_if(scraps_, [&](const Scrap& scrap) {
        return seconds_left(scrap) <= 0 ||
               lattice.below_the_map(spot_at(scrap.motion.pose.position - Vec2{0, 8}));
    });
    drop_excess();
}

void Debris::advance(Motion& motion, const Lattice& lattice) {
    constexpr float lift = 0.6F; // it sinks slowly
    Pose& pose = motion.pose;
    if (const Spot spot = spot_at(pose.position); lattice.taken(spot)) {
        // It starts among the children of what broke, and flies on through them while it rises.
        const Vec2 ahead = pose.position + motion.velocity * tick_seconds;
        if (motion.velocity.y < 0 && !lattice.in_terrain(spot_at(ahead))) {
            pose.position = ahead;
            motion.velocity.y += gravity * tick_seconds;
        } else if (const std::optional<Spot> room = room_near(spot, lattice)) {
            pose.position += normalised(room->centre() - pose.position) * 2;
        }
        return;
    }
    const Touch touch = fly(motion, lift, lattice);
    if (touch.landing && !rebound(motion, *touch.landing, random_)) {
        motion.velocity = {};
        motion.spin = 0;
        pose.angle += (std::round(pose.angle / pi) * pi - pose.angle) * 0.2F; // it falls flat
    }
}

void Debris::on(const event::Destroyed& thing) {
    constexpr float top_speed = 11 * tile_size; // a light shard would else leave the screen
    if (!thing.pattern) {
        return;
    }
    const Pattern& pattern = (*patterns_)[*thing.pattern];
    const BrokenBlock* block = thing.block();
    const Motion whole = block != nullptr ? block->parent.motion : Motion{{thing.blow.position}};
    const float scale = block != nullptr ? block->parent.fragment.size() / tile_size : 1;
    const float force = thing.blow.force / Blow::usual_force;
    for (const DebrisSpec& spec : std::span(pattern.pieces).first(random_.within(pattern.count))) {
        const Pose pose{whole.pose.to_world(spec.offset * scale), random_.between(0, 2 * pi)};
        const Vec2 outward = normalised(pose.position - whole.pose.position);
        const Vec2 along = thing.blow.direction == Vec2{} ? outward : thing.blow.direction;
        const float speed = std::min(spec.scatter * force / spec.mass * tile_size, top_speed);
        // Every piece gets an outward burst too, or the heavy ones would only drop.
        const Vec2 burst =
            (outward + Vec2{0, -1.5F}) * (random_.between(40, 100) * std::sqrt(force));
        const Vec2 thrown = rotated(along, random_.between(-0.6F, 0.6F)) * speed + burst;
        scraps_.push_back(
            {&spec,
             {pose, whole.velocity_at(pose.position) + thrown, random_.between(-12, 12)},
             pose});
    }
    drop_excess();
}

void Debris::drop_excess() {
    while (std::ssize(scraps_) > limits_.capacity) {
        scraps_.pop_front();
    }
}

} // namespace kladfall
