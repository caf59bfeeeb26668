#include "input/gbot_pilot.hpp"

#include "sim/actors/flight_path.hpp"

namespace kladfall {
namespace {

constexpr float cruising_speed = 10; ///< px a tick
constexpr int corner_reach = 16;     ///< px that it goes out of its way to get round a corner
constexpr int pilot_patience = 20;   ///< ticks without getting anywhere

Vec2 at_most(Vec2 move, float speed) {
    return Pixels::nearest(length(move) > speed ? normalised(move) * speed : move).vec();
}

/// In place of a move that is blocked, one that carries on along its main axis, after a step aside
/// if that takes GBot round a corner or into a gap.
/// A step toward a target must end nearer to it, or GBot would circle the corner for ever.
Vec2 round_corners(const World& world, Vec2 from, Vec2 move, std::optional<Vec2> to_target) {
    if (move == Vec2{} || can_fly(world, from, from + move, Grinding::allowed)) {
        return move;
    }
    const Vec2 wish = to_target.value_or(move);
    const bool across = std::abs(wish.x) > std::abs(wish.y);
    const Vec2 ahead = normalised(across ? Vec2{wish.x, 0} : Vec2{0, wish.y});
    // The side that the hand leans to comes first.
    const Vec2 side = perpendicular(ahead) * (dot(perpendicular(ahead), wish) < 0 ? -1.0F : 1.0F);
    const float lean = dot(side, wish) / dot(ahead, wish);
    const float probe = std::min(dot(ahead, wish), 4.0F);
    for (int px = 0; px <= corner_reach; ++px) {
        for (const float sense : {1.0F, -1.0F}) {
            const Vec2 aside = side * (sense * static_cast<float>(px));
            const bool wanted =
                to_target ? length(wish - aside - ahead * dot(ahead, wish)) < length(wish) - 1
                          : sense > 0 || lean < 0.5F;
            if (wanted && (px == 0 || can_fly(world, from, from + aside, Grinding::none)) &&
                can_fly(world, from + aside, from + aside + ahead * probe, Grinding::allowed)) {
                return px > 0 ? at_most(aside, length(move)) : ahead * dot(ahead, move);
            }
        }
    }
    return move; // the rules slide it along the wall
}

} // namespace

Vec2 GbotPilot::chase(const World& world, const Gbot& gbot, Vec2 target, Vec2 hand) const {
    // It keeps up with the hand at any speed, and so takes the path that the hand took.
    const Vec2 offset = target - gbot.position;
    const Vec2 move =
        round_corners(world, gbot.position, at_most(offset, length(hand) + cruising_speed), offset);
    const bool in_vain =
        stalled_ > 2 &&
        !can_fly(world, gbot.position, gbot.position + normalised(move), Grinding::allowed);
    return in_vain ? Vec2{} : move;
}

Vec2 GbotPilot::follow_route(const World& world, const Gbot& gbot, Vec2 target) {
    constexpr float margin = 2; // px, for the rounding of its moves
    constexpr std::size_t look_ahead = 12;
    const auto clear_to = [&](Vec2 point, float by) {
        return can_fly(world, gbot.position, point, Grinding::none, by);
    };
    if (stalled_ == pilot_patience / 2 && !route_.empty()) { // something has moved into its way
        route_ = flight_path(world, gbot, cell_at(target), Grinding::none);
    }
    for (std::size_t cut = 0; cut < look_ahead && !route_.empty(); ++cut) {
        const Vec2 after = route_.size() > 1 ? route_[route_.size() - 2].centre() : target;
        if (length(route_.back().centre() - gbot.position) < 1 || clear_to(after, margin)) {
            route_.pop_back();
        }
    }
    const Vec2 offset = (route_.empty() ? target : route_.back().centre()) - gbot.position;
    for (const float speed : {cruising_speed, 4.0F, 1.0F}) {
        if (const Vec2 move = at_most(offset, speed); clear_to(gbot.position + move, 0)) {
            return move;
        }
    }
    return {};
}

Pixels GbotPilot::steer(const World& world, const Gbot& gbot, Pixels hand, const MouseUse& mouse) {
    const bool moved = std::exchange(last_position_, gbot.position) != gbot.position;
    const bool sent_home = moved && gbot.position == gbot.start && gbot.previous == gbot.start;
    const bool steers = hand != Pixels{};
    stalled_ = moved || steers || mouse.click ? 0 : stalled_ + 1;
    const bool gives_up = stalled_ > pilot_patience && (sent_ || !mouse.drags);
    if (sent_home || gives_up || (steers && (sent_ || !mouse.drags))) {
        target_.reset();
        route_.clear();
        sent_ = false;
    }

    const Rect room = world.arena.bounds().grown(-tuning::gbot_half_size.x);
    if (mouse.click) {
        target_ = room.nearest_to(*mouse.click);
        route_ = flight_path(world, gbot, cell_at(*target_), Grinding::none);
        sent_ = true;
    } else if (mouse.drags && steers) {
        target_ = room.nearest_to(target_.value_or(gbot.position) + hand.vec());
    }
    if (!target_) {
        return Pixels::nearest(round_corners(world, gbot.position, hand.vec(), std::nullopt));
    }
    return Pixels::nearest(sent_ ? follow_route(world, gbot, *target_)
                                 : chase(world, gbot, *target_, hand.vec()));
}

void Pilots::steer(Inputs& inputs, const MouseUse& mouse, const World& world, std::size_t seat) {
    for (std::size_t i = 0; i < each.size() && seat + i < world.gbots.size(); ++i) {
        Pixels& move = inputs.gbots.at(i);
        move = each.at(i).steer(world, world.gbots[seat + i], move, i == 0 ? mouse : MouseUse{});
    }
}

} // namespace kladfall
