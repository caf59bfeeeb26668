#include "effects/rubble/flight.hpp"

#include "physics/buoyancy.hpp"
#include <utility>

namespace kladfall {

Touch fly(Motion& motion, float lift, const Lattice& lattice) {
    constexpr float top_speed = 26 * tile_size;
    Vec2& position = motion.pose.position;
    Vec2& velocity = motion.velocity;
    Spot spot = spot_at(position);
    if (lattice.wet(spot)) {
        velocity = velocity * (1 - 2 * water_drag * tick_seconds);
        velocity.y -= gravity * lift * tick_seconds;
    }
    velocity = {std::clamp(velocity.x, -top_speed, top_speed),
                std::clamp(velocity.y + gravity * tick_seconds, -top_speed, top_speed)};
    motion.pose.angle += motion.spin * tick_seconds;

    // In steps shorter than a spot, one axis at a time, so that nothing is skipped.
    const float longest = std::max(std::abs(velocity.x), std::abs(velocity.y)) * tick_seconds;
    const int steps = 1 + static_cast<int>(longest / (Spot::px - 0.1F));
    const float seconds = tick_seconds / static_cast<float>(steps);
    Touch touch;
    for (int step = 0; step < steps; ++step) {
        const Vec2 next = position + velocity * seconds;
        const Spot target = spot_at(next);
        if (target.x != spot.x && lattice.taken({target.x, spot.y})) {
            velocity.x *= -0.3F;
        } else {
            position.x = next.x;
            spot.x = target.x;
        }
        if (velocity.y < 0 && target.y != spot.y && lattice.taken({spot.x, target.y})) {
            const Spot overhead{spot.x, target.y};
            touch = {.overhead = overhead, .rise = -velocity.y};
            velocity.y *= lattice.grain(overhead) ? 0.3F : -0.15F; // a grain may give way
            break;
        }
        if (velocity.y < 0 || !lattice.floor_under(spot)) {
            spot.y = target.y;
        }
        position.y = next.y;
        if (velocity.y >= 0 && position.y >= spot.centre().y && lattice.floor_under(spot)) {
            position.y = spot.centre().y;
            touch.landing = std::exchange(velocity.y, 0.0F);
            break;
        }
    }
    return touch;
}

bool rebound(Motion& motion, float landing, Random& random) {
    constexpr float bouncing_speed = 3 * tile_size;
    constexpr float halting_speed = 0.8F * tile_size;
    Vec2& velocity = motion.velocity;
    if (landing > bouncing_speed) {
        const float kept = std::min(landing, 12 * tile_size);
        velocity = {velocity.x * 0.6F + kept * random.between(-0.2F, 0.2F),
                    -kept * random.between(0.08F, 0.3F)};
        motion.spin = velocity.x / 4;
        return true;
    }
    velocity.x *= 0.8F;
    motion.spin = velocity.x / 4;
    return std::abs(velocity.x) > halting_speed;
}

std::optional<Spot> room_near(Spot spot, const Lattice& lattice) {
    constexpr std::array<Spot, 12> ways{{{0, -1},
                                         {-1, 0},
                                         {1, 0},
                                         {0, 1},
                                         {1, -1},
                                         {-1, -1},
                                         {1, 1},
                                         {-1, 1},
                                         {0, -2},
                                         {2, 0},
                                         {-2, 0},
                                         {0, 2}}};
    for (const Spot way : ways) {
        const Spot next = spot.moved(way.x, way.y);
        const bool through_ledge = way.y > 0 && next.cell().y != spot.cell().y;
        if (!through_ledge && !lattice.taken(next)) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace kladfall
