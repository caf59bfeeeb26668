#include "script/autopilot.hpp"

#include "script/expectation.hpp"
#include "sim/actors/flight_path.hpp"
#include "sim/orders.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// Long enough for a respawn, or for a block to fall and settle.
constexpr Tick walking_patience = 5 * Tick{ticks_per_second};
/// Long enough for the battery to fill.
constexpr Tick flying_patience = 15 * Tick{ticks_per_second};

/// Long enough for a slow lift to go and come back, or for whatever an `until` waits for.
constexpr Tick waiting_patience = 60 * Tick{ticks_per_second};

bool has_structures(const Space& space) {
    return !space.structures().empty() || !space.joints().empty();
}

bool has_motors(const Space& space) {
    return std::ranges::any_of(space.joints(),
                               [](const auto& entry) { return entry.second.motor.has_value(); });
}

/// The place on top of all that moves with a block, in the middle.
Vec2 deck_of(const Space& space, const Body& block) {
    Rect extent = bounds(block.world_outline);
    for (const BodyId id : space.moving_with(block)) {
        extent = extent.joined(bounds(space.find(id)->world_outline));
    }
    return {extent.centre().x, extent.min.y};
}

StepFailed no_runner(std::size_t player) {
    return {player == 0
                ? "the level has no runner"
                : fmt::format("the run has no player {0}; start the script with: players {0}",
                              player + 1)};
}

StepFailed no_way(std::string_view who, Cell from, Cell to) {
    return {
        fmt::format("{} finds no way from [{}, {}] to [{}, {}]", who, from.x, from.y, to.x, to.y)};
}

} // namespace

Inputs Autopilot::pressing(Buttons buttons) const {
    Inputs inputs;
    inputs.runners.at(player_) = buttons;
    return inputs;
}

bool Autopilot::gives_up(float distance_left, Tick patience) {
    progress_.stalled = distance_left < progress_.nearest ? 0 : progress_.stalled + 1;
    progress_.nearest = std::min(progress_.nearest, distance_left);
    return progress_.stalled > patience;
}

std::optional<Buttons> Autopilot::clamber(const World& world, const Runner& runner, Cell goal) {
    constexpr float astray = 3; // px, as the blocks move under it
    constexpr Tick retry = 15;
    std::vector<Stride>& strides = progress_.strides;
    if (progress_.stride_ticks == Stride::ticks) {
        progress_.stride_ticks = 0;
        strides.pop_back();
    }
    const bool strayed = progress_.stride_ticks == 0 && !strides.empty() &&
                         length(strides.back().from - runner.walker.feet) > astray;
    if (strayed || (strides.empty() && world.tick - progress_.planned_at >= retry)) {
        progress_.planned_at = world.tick;
        strides = plan_strides(world, runner, goal);
    }
    if (strides.empty()) {
        return std::nullopt;
    }
    ++progress_.stride_ticks;
    return strides.back().buttons;
}

Buttons Autopilot::board_a_lift(const World& world, const Runner& runner) {
    const Space& space = world.blocks.space();
    const Walker& walker = runner.walker;
    const Body* floor = walker.standing_on ? space.find(*walker.standing_on) : nullptr;
    Buttons buttons;
    for (const auto& [id, joint] : space.joints()) {
        if (!joint.motor || !joint.moving.body) {
            continue;
        }
        const Body& lift = *space.find(*joint.moving.body);
        const Vec2 deck = deck_of(space, lift);
        const bool ridden = std::ranges::count(progress_.ridden, id) > 0;
        if (floor != nullptr && floor->moves_with(lift)) {
            progress_.ridden.insert(progress_.ridden.end(), ridden ? 0 : 1, id);
            buttons = {.left = (deck.x < walker.feet.x - 4), .right = (deck.x > walker.feet.x + 4)};
        } else if (!ridden) {
            const Route route = pathfinder_.find(walker, Walker{deck}.cell(),
                                                 {true, runner.has_key}, world.obstacles());
            // Only one that stands still, which is not about to leave from under its feet.
            if (route.arrives && std::abs(joint.motor_speed) < std::abs(joint.motor->speed) / 4) {
                return head_for(walker, route.next);
            }
        }
    }
    return buttons;
}

StepResult Autopilot::next(const script::Hold& hold, const World& world) {
    // An order that finds no room does nothing, as for a player. A misspelt one is a mistake.
    const auto* place =
        hold.inputs.order ? std::get_if<order::Place>(&*hold.inputs.order) : nullptr;
    if (place != nullptr && !world.catalog->materials.find(place->material)) {
        return StepFailed{refusal(world, *place).value_or("")};
    }
    return progress_.ticks++ < hold.ticks ? StepResult{hold.inputs} : StepDone{};
}

StepResult Autopilot::next(const script::Goto& go, const World& world) {
    if (player_ >= world.runners.size()) {
        return no_runner(player_);
    }
    const Runner& runner = world.runners[player_];
    const Walker& walker = runner.walker;
    if (!runner.alive()) {
        progress_ = {};
        return runner.lives_left() > 0 ? StepResult{Inputs{}}
                                       : StepFailed{"the runner has no lives left"};
    }
    const Route route =
        pathfinder_.find(walker, go.cell, {true, runner.has_key}, world.obstacles());
    Buttons buttons = route.arrives ? head_for(walker, route.next) : Buttons{};
    const Space& space = world.blocks.space();
    if (walker.cell() == go.cell) {
        // A block may keep it from the very middle. A cell with no floor is only passed through.
        const bool riding = has_structures(space) && walker.standing_on && walker.velocity.x == 0;
        const bool still = riding || (walker.feet == walker.previous && walker.velocity.y == 0);
        const bool passing = walker.stance == Stance::falling &&
                             walker.feet.y + walker.velocity.y > go.cell.rect().max.y + 6;
        if (passing || walker.pushing ||
            (still && (buttons == Buttons{} || progress_.ticks++ > 8))) {
            return StepDone{};
        }
    }
    float left =
        route.arrives ? static_cast<float>(route.steps) : std::numeric_limits<float>::max();
    const bool snagged = route.arrives && buttons != Buttons{} &&
                         progress_.stalled > ticks_per_second / 2 &&
                         length(walker.feet - walker.previous) < 1;
    if (has_structures(space) && walker.cell() != go.cell &&
        (!route.arrives || snagged || !progress_.strides.empty())) {
        if (const std::optional<Buttons> stride = clamber(world, runner, go.cell)) {
            buttons = *stride;
            left = std::min(left, static_cast<float>(progress_.strides.size()));
        } else if (!route.arrives) {
            buttons = board_a_lift(world, runner);
        }
    }
    if (gives_up(left, has_motors(space) ? waiting_patience : walking_patience)) {
        return no_way("the runner", walker.cell(), go.cell);
    }
    return pressing(buttons);
}

StepResult Autopilot::next(const script::Shoot& shoot, const World& world) {
    if (player_ >= world.runners.size()) {
        return no_runner(player_);
    }
    const Runner& runner = world.runners[player_];
    if (std::exchange(progress_.last_shot, runner.last_shot) != runner.last_shot &&
        progress_.ticks > 0) {
        ++progress_.shots;
    }
    ++progress_.ticks;
    if (progress_.shots == shoot.shots) {
        // It waits for the last hit, so that the next step sees the result.
        const auto flies = [](const auto& entry) {
            return entry.second.shot && entry.second.team == Team::players;
        };
        return std::ranges::none_of(world.entities, flies) ? StepResult{StepDone{}} : Inputs{};
    }
    if (gives_up(static_cast<float>(shoot.shots - progress_.shots), walking_patience)) {
        return StepFailed{"the runner gets no chance to shoot"};
    }
    if (runner.walker.facing != shoot.direction) {
        return pressing({.left = (shoot.direction < 0), .right = (shoot.direction > 0)});
    }
    return pressing({.fire = true});
}

StepResult Autopilot::next(const script::Fly& fly, const World& world) {
    if (player_ >= world.gbots.size()) {
        return world.gbots.empty() ? StepFailed{"the level has no GBot; put an R in its map"}
                                   : no_runner(player_);
    }
    const Gbot& gbot = world.gbots[player_];
    std::vector<Cell>& flight = progress_.flight;
    const auto way_to = [&](Cell cell) {
        return cell.centre() + (cell == fly.cell ? fly.miss.vec() : Vec2{}) - gbot.position;
    };
    const auto reached = [&](Cell cell) { return length(way_to(cell)) < 1; };
    if (reached(fly.cell)) {
        return StepDone{};
    }
    if (!flight.empty() && reached(flight.back())) {
        flight.pop_back();
    }
    if (flight.empty() || progress_.stalled % ticks_per_second == ticks_per_second - 1) {
        flight = flight_path(world, gbot, fly.cell, Grinding::allowed);
        flight.resize(!flight.empty() && flight.front() == fly.cell ? flight.size() : 0);
    }
    const Vec2 offset = flight.empty() ? Vec2{} : way_to(flight.back());
    const float left = flight.empty()
                           ? std::numeric_limits<float>::max()
                           : length(offset) + static_cast<float>(flight.size()) * 2 * tile_size;
    if (gives_up(left, flying_patience)) {
        return no_way("GBot", cell_at(gbot.position), fly.cell);
    }
    const float speed = std::min<float>(length(offset), tuning::gbot_key_speed);
    Inputs inputs;
    inputs.gbots.at(player_) = Pixels::nearest(normalised(offset) * speed);
    return inputs;
}

StepResult Autopilot::next(const script::Expect& expect, const World& world) {
    if (const std::optional<std::string> truth = unmet(expect, world, player_)) {
        if (expect.waits && world.outcome == Outcome::playing &&
            progress_.ticks++ < waiting_patience) {
            return Inputs{};
        }
        return StepFailed{fmt::format("{} {} does not hold: {}", expect.waits ? "until" : "expect",
                                      script::fact_names.at(static_cast<std::size_t>(expect.fact)),
                                      *truth)};
    }
    return StepDone{};
}

} // namespace kladfall
