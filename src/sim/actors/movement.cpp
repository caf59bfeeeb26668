#include "sim/actors/movement.hpp"

#include "sim/actors/footing.hpp"

namespace kladfall {
namespace {

float toward(float from, float to, float most) {
    return std::clamp(to - from, -most, most);
}

/// The moves of one walker during one tick.
class Mover {
public:
    Mover(Walker& walker, tuning::Gait gait, const Obstacles& obstacles)
        : w_(walker), gait_(gait), obstacles_(obstacles), arena_(obstacles.arena) {}

    MoveReport step(Buttons buttons) {
        const int dx = buttons.horizontal();
        const int dy = remember_vertical(buttons);
        w_.facing = dx != 0 ? dx : w_.facing;
        if (w_.stance == Stance::falling) {
            fall();
            return report_;
        }
        const bool vertical = dy != 0 && (dx == 0 || w_.vertical_first || !side_is_open(dx));
        if (vertical && (climb(dy) || (dy > 0 && dx == 0 && slip_into_gap()))) {
            w_.memory_left = 0;
            w_.velocity.x = 0;
        } else {
            // At a ladder's end the sideways press takes over, until the walker is clear of it.
            if (vertical && w_.stance == Stance::climbing) {
                w_.vertical_first = false;
            } else if (!touches_ladder(w_.box(), arena_)) {
                w_.vertical_first = true;
            }
            run(dx);
        }
        find_footing();
        return report_;
    }

private:
    /// Up or down still counts for a few ticks after it is let go, until it has had an effect.
    int remember_vertical(Buttons buttons) {
        const int dy = buttons.vertical();
        w_.memory_left = std::max(w_.memory_left - 1, 0);
        if (buttons.horizontal() != 0 && buttons.horizontal() != w_.held.horizontal()) {
            w_.vertical_first = false;
        }
        if (dy != 0 && dy != w_.held.vertical()) {
            w_.vertical_first = true;
            w_.remembered_vertical = dy;
            w_.memory_left = tuning::press_memory + 1;
        }
        w_.held = buttons;
        return dy == 0 && w_.memory_left > 0 ? w_.remembered_vertical : dy;
    }

    /// Moves as far as is free, and says whether that was any way at all.
    bool slide(Vec2 by) {
        const Vec2 made = by == Vec2{} ? by : obstacles_.free_move(w_.box(), by);
        w_.feet += made;
        return std::abs(made.x) + std::abs(made.y) > contact_slack;
    }

    /// Moves up or down, stopping at ceilings and at floors other than a ladder's top.
    bool rise_or_sink(float by) {
        if (by <= 0) {
            return slide({0, by});
        }
        const std::optional<Floor> floor = floor_below(w_, by, LadderTops::ignored, obstacles_);
        const float made = floor ? std::max(floor->drop, 0.0F) : by;
        w_.feet.y += made;
        return made > contact_slack;
    }

    [[nodiscard]] bool side_is_open(int dx) const {
        const bool on_ladder = w_.stance == Stance::climbing;
        const Rect box = on_ladder ? Walker::in(w_.cell()).box() : w_.box();
        return !obstacles_.blocked(
            box.moved({static_cast<float>(dx) * (on_ladder ? 8.0F : 1.0F), 0}));
    }

    /// How far a walker lined up with this column could climb, up to one tick's worth.
    [[nodiscard]] float climb_room(int column, int dy) const {
        Walker lined_up = w_;
        lined_up.feet.x = Cell{column, 0}.centre().x;
        const Rect box = lined_up.box();
        if (dy > 0) {
            if (!touches_ladder(box.swept({0, 1}), arena_)) {
                return 0;
            }
            const auto floor = floor_below(lined_up, gait_.climb, LadderTops::ignored, obstacles_);
            return floor ? floor->drop : gait_.climb;
        }
        if (!touches_ladder(box, arena_)) {
            return 0;
        }
        // Lined up, a walker on a slope may be inside it. It then rises where it stands.
        const bool in_slope = gait_.sure_footed && obstacles_.block_in(box.grown(-contact_slack)) &&
                              !obstacles_.blocked(box.moved({0, -tuning::ladder_reach}));
        const float room = -obstacles_.free_move(in_slope ? w_.box() : box, {0, -gait_.climb}).y;
        if (touches_ladder(box.moved({0, -room}), arena_)) {
            return room;
        }
        return std::min(room, w_.feet.y - Walker::in(w_.cell()).feet.y); // to the ladder's top
    }

    bool climb(int dy) {
        const Cell own = w_.cell();
        for (const int column : {own.x, own.x + (w_.feet.x < own.centre().x ? -1 : 1)}) {
            const float middle = Cell{column, 0}.centre().x;
            const float room =
                std::abs(middle - w_.feet.x) <= tuning::ladder_reach ? climb_room(column, dy) : 0;
            if (room <= contact_slack) {
                continue;
            }
            const bool steered = slide({toward(w_.feet.x, middle, gait_.run), 0});
            const bool climbed = rise_or_sink(room * static_cast<float>(dy));
            w_.stance = climbed ? Stance::climbing : w_.stance;
            if (steered || climbed) {
                return true;
            }
        }
        return false;
    }

    /// Down, at the lip of a gap, steers the walker into it.
    bool slip_into_gap() {
        const Walker lined_up = Walker::in(w_.cell());
        return !floor_below(lined_up, tuning::step_height, LadderTops::carry, obstacles_) &&
               slide({toward(w_.feet.x, lined_up.feet.x, gait_.run), 0});
    }

    /// The share of its usual hold that the walker has on its floor.
    [[nodiscard]] float grip() const {
        constexpr float least = 0.06F;
        const Body* floor =
            gait_.slides && w_.standing_on ? obstacles_.blocks.find(*w_.standing_on) : nullptr;
        return floor != nullptr && !floor->fragment.prop
                   ? std::clamp(floor->fragment.friction / tuning::firm_friction, least, 1.0F)
                   : 1;
    }

    void slither(float slip) {
        const Floor floor = floor_below(w_, 1, LadderTops::carry, obstacles_).value_or(Floor{});
        const float fastest = 2 * gait_.run;
        w_.velocity.x = std::clamp(
            w_.velocity.x + floor.normal.x * tuning::fall_acceleration * slip, -fastest, fastest);
    }

    void run(int dx) {
        const bool speeding_up = dx != 0 && w_.velocity.x * static_cast<float>(dx) >= 0;
        const float hold = grip();
        if (hold < 1) {
            slither(1 - hold);
        }
        w_.velocity.x += toward(w_.velocity.x, gait_.run * static_cast<float>(dx),
                                hold * (speeding_up ? tuning::acceleration : tuning::braking));
        // Leaving a ladder sideways lines the walker up with the nearest row, and so with a gap.
        if (dx != 0 && w_.stance == Stance::climbing && side_is_open(dx)) {
            rise_or_sink(toward(w_.feet.y, Walker::in(w_.cell()).feet.y, gait_.run));
        }
        if (w_.velocity.x == 0) {
            return;
        }
        const Vec2 stride{w_.velocity.x, 0};
        const std::optional<Obstruction> hit = obstacles_.sweep(w_.box(), stride);
        w_.feet += hit ? stride * hit->fraction : stride;
        if (!hit || step_up(stride * (1 - hit->fraction))) {
            return;
        }
        if (hit->block && stride.x * static_cast<float>(dx) > 0) {
            report_.pushed = hit->block; // and it keeps its speed, to stay against the block
        } else {
            w_.velocity.x = 0;
        }
    }

    /// Tries the low steps first, as the full height may not fit under a ceiling.
    bool step_up(Vec2 stride) {
        constexpr std::array heights{1.0F, tile_size - tuning::walker_size.y,
                                     tuning::step_height + contact_slack};
        return std::ranges::any_of(heights,
                                   [&](float height) { return step_over(stride, height); });
    }

    bool step_over(Vec2 stride, float height) {
        Walker raised = w_;
        const Vec2 lift = obstacles_.free_move(w_.box(), {0, -height});
        raised.feet += lift;
        const Vec2 advance = obstacles_.free_move(raised.box(), stride);
        raised.feet += advance;
        const std::optional<Floor> floor =
            floor_below(raised, -lift.y, LadderTops::carry, obstacles_);
        if (std::abs(advance.x) <= contact_slack || (floor && floor->steep())) {
            return false;
        }
        w_.feet = raised.feet + Vec2{0, floor ? floor->drop : -lift.y};
        return true;
    }

    void stand_on(const Floor& floor) {
        w_.feet.y += floor.drop;
        w_.velocity.y = 0;
        w_.stance = Stance::standing;
        w_.standing_on = floor.block;
    }

    void find_footing() {
        const bool on_ladder = touches_ladder(w_.box(), arena_);
        const float reach = on_ladder ? 0.5F : tuning::step_height;
        const std::optional<Floor> floor = floor_below(w_, reach, LadderTops::carry, obstacles_);
        // A walker wedged on a steep face stands, or it would fall for ever without moving.
        if (floor && (!floor->steep() || (floor->drop < 0.5F && !can_slip_down(*floor)))) {
            stand_on(*floor);
            return;
        }
        w_.standing_on.reset();
        w_.stance = on_ladder ? Stance::climbing : Stance::falling;
    }

    static Vec2 downhill(const Floor& floor) {
        const Vec2 along = perpendicular(floor.normal);
        return along.y > 0 ? along : -along;
    }

    [[nodiscard]] bool can_slip_down(const Floor& floor) const {
        return !obstacles_.sweep(w_.box(), downhill(floor));
    }

    /// Falls are straight and line up with a column, so a player can see where one will end.
    void fall() {
        constexpr float drift = 1.5F;
        w_.velocity = {0,
                       std::min(w_.velocity.y + tuning::fall_acceleration, tuning::top_fall_speed)};
        const float speed = w_.velocity.y;
        const std::optional<Floor> under =
            floor_below(w_, 2 * drift, LadderTops::carry, obstacles_);
        Walker drifted = w_;
        drifted.feet.x += toward(w_.feet.x, w_.cell().centre().x, drift);
        // Not back onto the end of the block that it has just left.
        const std::optional<Floor> ledge =
            gait_.sure_footed ? floor_below(drifted, speed, LadderTops::carry, obstacles_)
                              : std::nullopt;
        if (!under && (!ledge || !ledge->block)) {
            slide({toward(w_.feet.x, w_.cell().centre().x, drift), 0});
        }
        const std::optional<Floor> floor = floor_below(w_, speed, LadderTops::carry, obstacles_);
        w_.feet.y += floor ? floor->drop : speed;
        if (floor && floor->steep() && can_slip_down(*floor)) {
            slide(downhill(*floor) * std::min(speed, gait_.run));
        } else if (floor) {
            stand_on({0, floor->normal, floor->block});
            report_.landing_speed = speed;
        }
        if (w_.stance == Stance::falling && touches_ladder(w_.box(), arena_)) {
            w_.stance = Stance::climbing;
            w_.velocity.y = 0;
        }
    }

    Walker& w_;
    tuning::Gait gait_;
    const Obstacles& obstacles_;
    const Arena& arena_;
    MoveReport report_;
};

} // namespace

MoveReport move(Walker& walker, Buttons buttons, tuning::Gait gait, const Obstacles& obstacles) {
    const Vec2 start = walker.feet;
    MoveReport report = Mover(walker, gait, obstacles).step(buttons);
    walker.pushing = report.pushed.has_value();
    if (walker.stance != Stance::falling) {
        const float travelled = walker.travelled + length(walker.feet - start);
        report.footfall =
            std::floor(travelled / Walker::stride) > std::floor(walker.travelled / Walker::stride);
        walker.travelled = std::fmod(travelled, 2 * Walker::stride);
    }
    return report;
}

} // namespace kladfall
