#include "sim/blocks/pushing.hpp"

#include "base/sweep.hpp"
#include "physics/buoyancy.hpp"
#include "sim/tuning.hpp"

namespace kladfall {
namespace {

constexpr int guide_ticks = 24; // long enough for a block to coast to a halt
constexpr float hair = 4;       // px by which a block may be out of line, and be put right unseen

/// One that is part of a structure or held by a joint is left to the physics.
bool is_upright_tile(const Space& space, const Body& body) {
    const float angle = body.motion.pose.angle;
    return body.fragment.square_side() == tile_px && space.moving_with(body).size() == 1 &&
           !space.is_jointed(body) && std::abs(angle - nearest_right_angle(angle)) < 0.03F;
}

/// The block that this one would push along in its turn.
const Body* next_in_row(const Space& space, const Body& body, int direction) {
    const Vec2 ahead =
        body.motion.pose.position + Vec2{static_cast<float>(direction) * (tile_size / 2 + 2), 0};
    const Body* other = space.at(ahead);
    return other != nullptr && other->mobility == Mobility::free ? other : nullptr;
}

/// True if nothing would stop the block from dropping in the column that its middle is in.
bool over_gap(const Space& space, const Body& body) {
    const Vec2 centre = body.motion.pose.position;
    const Rect under = Rect::around({cell_at(centre).centre().x, centre.y + tile_size / 2 + 4},
                                    {tile_size / 2 - hair, 2});
    const Ground ground = ground_at(space.terrain(), cell_at(under.centre()));
    return (ground == Ground::open || ground == Ground::water) &&
           std::ranges::none_of(space.near(under), [&](const Body* other) {
               return other != &body && overlaps(under, *other, 0);
           });
}

bool slides_into_gap(const Space& space, const Body& body) {
    // A floating block is always over water, and must still be free to drift.
    const bool floats =
        body.fragment.mass < water_density &&
        ground_at(space.terrain(), cell_at(body.motion.pose.position)) == Ground::water;
    return !floats && over_gap(space, body);
}

/// True while the block ahead of this one has not yet dropped clear of it.
bool follows_one_into_gap(const Space& space, const Body& body, int direction) {
    const Vec2 toe{static_cast<float>(direction) * (tile_size / 2 + hair), tile_size / 2 - 1};
    const Body* other = space.at(body.motion.pose.position + toe);
    return other != nullptr && other->mobility == Mobility::free &&
           is_upright_tile(space, *other) && slides_into_gap(space, *other);
}

/// Lines up the neighbours of a block that drops into a one-tile gap, and clears its contacts.
/// Either would otherwise hold it up.
void make_way(Space& space, const Body& body) {

    const Cell own = cell_at(body.motion.pose.position);
    for (const Cell cell :
         {own.beside(-1), own.beside(1), own.below().beside(-1), own.below().beside(1)}) {
        const Body* other = space.at(cell.centre());
        if (other == nullptr || other->mobility != Mobility::free ||
            !is_upright_tile(space, *other)) {
            continue;
        }
        const Pose pose = other->motion.pose;
        const float intrusion =
            (pose.position.x - cell.centre().x) * static_cast<float>(own.x - cell.x);
        if (intrusion > -0.5F && intrusion < hair) {
            space.teleport(other->id,
                           {{cell.centre().x, pose.position.y}, nearest_right_angle(pose.angle)});
            space.set_velocity(other->id, {0, other->motion.velocity.y}, 0);
        }
    }
    space.relax(body.id);
}

/// Speeds the block up toward `speed`, as far as a walker's strength allows.
void shove(Space& space, const Body& body, float speed, Vec2 point) {
    constexpr float most = tuning::push_force * tick_seconds;
    const float wanted = (speed - body.motion.velocity_at(point).x) * space.bulk_of(body).mass;
    space.apply_impulse(body.id, {std::clamp(wanted, -most, most), 0}, point);
}

} // namespace

void Pushing::push(Space& space, BodyId id, int direction, Vec2 point) {
    const Body& body = *space.find(id);
    if (body.mobility != Mobility::free) {
        return;
    }
    bool dropping = false;
    for (const Body* next = &body; next != nullptr && is_upright_tile(space, *next);
         next = next_in_row(space, *next, direction)) {
        if (!guided_.contains(next->id)) {
            space.lock_rotation(next->id, true);
        }
        guided_[next->id] = guide_ticks;
        dropping = dropping || follows_one_into_gap(space, *next, direction);
    }
    if (dropping || (guided_.contains(id) && over_gap(space, body))) {
        return; // more of a push would only pin it against the far side
    }

    const auto sign = static_cast<float>(direction);
    if (body.motion.velocity_at(point).x * sign < tuning::push_speed) {
        shove(space, body, tuning::push_speed * sign, point);
    }
}

void Pushing::guide(Space& space) {
    for (auto& [id, ticks_left] : guided_) {
        const Body* body = space.find(id);
        if (body == nullptr || space.moving_with(*body).size() > 1) {
            ticks_left = 0;
            continue;
        }
        --ticks_left;
        // Here and not with the push, as actors give way to blocks only after the physics step.
        if (const Pose tilted = body->motion.pose;
            tilted.angle != nearest_right_angle(tilted.angle)) {
            space.teleport(id, {tilted.position, nearest_right_angle(tilted.angle)});
        }
        if (slides_into_gap(space, *body)) {
            const Pose pose = body->motion.pose;
            const float offset = cell_at(pose.position).centre().x - pose.position.x;
            if (std::abs(offset) > 1.5F) {
                shove(space, *body, std::copysign(tuning::push_speed, offset), pose.position);
                ticks_left += body->motion.pose != body->previous ? 1 : 0;
            } else {
                space.teleport(id, {pose.position + Vec2{offset, 0}, pose.angle});
                space.set_velocity(id, {0, body->motion.velocity.y}, 0);
                make_way(space, *body);
            }
        }
        if (ticks_left == 0) {
            space.lock_rotation(id, false);
        }
    }
    std::erase_if(guided_, [](const auto& entry) { return entry.second == 0; });
}

} // namespace kladfall
