#include "effects/rubble/grains.hpp"

#include "base/hasher.hpp"
#include "effects/rubble/flight.hpp"

#include <utility>

namespace kladfall {

namespace {

/// The bound on the work that a tick can start. A larger collapse spreads over the next ticks.
constexpr int most_openings_a_tick = 3000;
constexpr float rolling_speed = 1.6F * tile_size; // px/s

/// A little off the spot's centre, so that a heap does not show its lattice.
Vec2 resting_place(RubbleId id, Spot spot, const Lattice& lattice) {
    Random rng(mixed(RubbleStore::index(id), static_cast<std::uint64_t>(spot.x)));
    const float across = rng.between(-1, 1);
    const bool on_flat_floor = lattice.walled_in(spot.moved(0, 1));
    return spot.centre() + Vec2{across, on_flat_floor ? 0 : rng.between(-0.4F, 0.9F)};
}

bool is_afloat(const RubbleBody& state, Spot spot, const Lattice& lattice) {
    return state.lift > 1 && lattice.wet(spot);
}

bool can_rise(Spot spot, const Lattice& lattice) {
    return lattice.wet(spot.moved(0, -1)) && !lattice.taken(spot.moved(0, -1));
}

/// The next spot downhill. Any grain steps one across and one down, which heaps at 45 degrees. A
/// rolling one may also step two across, which heaps at 27.
std::optional<Spot> way_downhill(const RubbleBody& state, const Lattice& lattice, Random& random) {
    const float drift = state.motion.velocity.x;
    const bool rightward = drift == 0 ? random.chance(0.5F) : drift > 0;
    const int ahead = rightward ? 1 : -1;
    for (const int dx : {ahead, -ahead}) {
        const Spot side = state.spot.moved(dx, 0);
        if (!lattice.taken(side) && !lattice.floor_under(side)) {
            return side.moved(0, 1);
        }
    }
    if (state.phase == Phase::rolling && random.chance(state.slip)) {
        for (const int dx : {ahead, -ahead}) {
            const Spot far = state.spot.moved(2 * dx, 0);
            if (!lattice.taken(state.spot.moved(dx, 0)) && !lattice.taken(far) &&
                !lattice.floor_under(far)) {
                return state.spot.moved(dx, 0);
            }
        }
    }
    return std::nullopt;
}

/// Whether there is a long drop under a spot, or under the few grains that it lies on. A short drop
/// stays in the lattice, where grains keep out of each other's way. But a heap that has lost its
/// floor must fall as a whole, or it would sink through the air at the pace of rolling.
bool is_over_a_drop(Spot spot, const Lattice& lattice) {
    constexpr int deepest_search = 10;
    for (int depth = 0; lattice.floor_under(spot); ++depth) {
        spot = spot.moved(0, 1);
        if (depth == deepest_search || !lattice.grain(spot) || lattice.wet(spot)) {
            return false;
        }
    }
    return !lattice.floor_under(spot.moved(0, 1)) && !lattice.floor_under(spot.moved(0, 2));
}

/// Moves a buried grain up toward the surface. False if it is crushed instead.
bool rise_through_pile(RubbleBody& state, const Lattice& lattice, Random& random) {
    constexpr int spots_a_tick = 3;
    Spot spot = spot_at(state.motion.pose.position);
    if (lattice.walled_in(spot) || lattice.walled_in(spot.moved(0, -1))) {
        return false;
    }
    // It drifts sideways, or grains that flew into one corner would come up there as a spout.
    const int stray = random.below(3) - 1;
    for (int step = 0; step < spots_a_tick; ++step) {
        Spot next = spot.moved(stray, -1);
        next = lattice.walled_in(next) ? spot.moved(0, -1) : next;
        if (lattice.walled_in(next) || (step > 0 && !lattice.taken(next))) {
            break;
        }
        spot = next;
    }
    state.motion.pose.position = spot.centre();
    state.motion.velocity = {};
    return true;
}
} // namespace

RubbleId Grains::add(RubbleStore& store, Piece piece) {
    const RubbleId id = store.add(std::move(piece), Phase::flying);
    enlist(store, id, Phase::flying);
    return id;
}

Piece Grains::remove(RubbleStore& store, RubbleId id) {
    leave_spot(store, id);
    return store.remove(id);
}

void Grains::toss(RubbleStore& store, RubbleId id, Vec2 velocity, float spin) {
    leave_spot(store, id);
    enlist(store, id, Phase::flying);
    RubbleBody& state = store[id];
    state.motion.velocity = velocity;
    state.motion.spin = spin;
    state.bounces = true;
}

std::vector<Spot> Grains::take_vacated() {
    return std::exchange(vacated_, {});
}

void Grains::enlist(RubbleStore& store, RubbleId id, Phase phase) {
    store.set_phase(id, phase);
    listed_.resize(std::max(listed_.size(), RubbleStore::index(id) + 1));
    if (!listed_[RubbleStore::index(id)]) {
        listed_[RubbleStore::index(id)] = true;
        moving_.push_back(id);
    }
}

void Grains::take_spot(RubbleStore& store, RubbleId id, Spot spot) {
    enlist(store, id, Phase::rolling);
    store[id].spot = spot;
    store.lattice.claim(spot, id);
}

void Grains::leave_spot(RubbleStore& store, RubbleId id) {
    const RubbleBody& state = store[id];
    if (state.phase != Phase::flying) {
        store.lattice.release(state.spot);
    }
    if (state.phase == Phase::lodged) {
        vacated_.push_back(state.spot);
    }
}

Grains::StepResult Grains::step(RubbleStore& store) {
    for (const Spot spot : store.lattice.take_buried()) {
        if (const std::optional<RubbleId> id = store.lattice.grain(spot)) {
            toss(store, *id, {store.random.between(-70, 70), store.random.between(-110, 0)}, 0);
        }
    }
    wake_around_openings(store);

    StepResult result;
    std::size_t kept = 0;
    // By index: a grain that is knocked loose joins the list, and moves in this same tick.
    for (std::size_t i = 0; i < moving_.size(); ++i) { // NOLINT(*-loop-convert)
        const RubbleId id = moving_[i];
        RubbleBody& state = store[id];
        if (state.phase != Phase::flying && state.phase != Phase::rolling) {
            listed_[RubbleStore::index(id)] = false;
            continue;
        }
        moving_[kept++] = id;
        state.previous = state.motion.pose;
        if (state.phase == Phase::flying) {
            advance_flying(store, id, result);
        } else {
            advance_rolling(store, id);
        }
    }
    moving_.resize(kept);
    return result;
}

void Grains::wake_around_openings(RubbleStore& store) {
    constexpr std::array<Spot, 6> neighbours{{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    for (int done = 0; done < most_openings_a_tick; ++done) {
        const std::optional<Spot> opening = store.lattice.next_opened();
        if (!opening) {
            return;
        }
        const int mirror = store.random.chance(0.5F) ? 1 : -1; // or every heap would lean one way
        for (const Spot way : neighbours) {
            if (store.lattice.taken(*opening)) {
                break;
            }
            const auto id = store.lattice.grain(opening->moved(way.x * mirror, way.y));
            if (id && store[*id].phase == Phase::lodged) {
                move_on(store, *id);
            }
        }
    }
}

/// Another grain has taken its spot, or something has come down on it. False if it is crushed.
bool Grains::squeeze_out(RubbleStore& store, RubbleId id) {
    RubbleBody& state = store[id];
    Vec2& position = state.motion.pose.position;
    state.motion.velocity = state.motion.velocity * 0.7F;
    const std::optional<Spot> room = room_near(spot_at(position), store.lattice);
    if (!room) {
        return rise_through_pile(state, store.lattice, store.random);
    }
    position += normalised(room->centre() - position) * 3;
    // A grain that has risen claims the spot at once, so that those behind it look for another.
    if (state.motion.velocity == Vec2{} && store.lattice.floor_under(*room)) {
        take_spot(store, id, *room);
    }
    return true;
}

void Grains::advance_flying(RubbleStore& store, RubbleId id, StepResult& result) {
    RubbleBody& state = store[id];
    const Lattice& lattice = store.lattice;
    // One that is falling clear goes on, or it would swap places for ever with the grain behind it.
    const Spot from = spot_at(state.motion.pose.position);
    const bool falls_clear = state.motion.velocity.y > 0 && !lattice.floor_under(from);
    if (lattice.taken(from) && !(falls_clear && lattice.grain(from))) {
        if (!squeeze_out(store, id)) {
            result.smashed.push_back(id);
        }
        return;
    }
    const Touch touch = fly(state.motion, state.lift, lattice);
    const Spot spot = spot_at(state.motion.pose.position);
    bool halts = is_afloat(state, spot, lattice) && !can_rise(spot, lattice) &&
                 length(state.motion.velocity) < tile_size;
    if (lattice.below_the_map(spot.moved(0, -2))) {
        result.fallen.push_back(id);
    } else if (touch.landing > state.breaking_speed) {
        result.smashed.push_back(id);
        return;
    } else if (touch.landing) {
        halts = !state.bounces || !rebound(state.motion, *touch.landing, store.random);
        if (*touch.landing > 4 * tile_size) {
            ++result.landings;
            result.last_landing = state.motion.pose.position;
        }
    } else if (touch.overhead && touch.rise > 5 * tile_size) {
        // It passes its speed to the grain above, so a blast under a heap breaks out at the top.
        if (const std::optional<RubbleId> above = lattice.grain(*touch.overhead)) {
            toss(store, *above, {state.motion.velocity.x, -0.96F * touch.rise}, state.motion.spin);
        }
    }
    if (halts) {
        take_spot(store, id, spot);
        move_on(store, id);
    }
}

void Grains::advance_rolling(RubbleStore& store, RubbleId id) {
    constexpr float stride = rolling_speed * tick_seconds * 2;
    RubbleBody& state = store[id];
    Pose& pose = state.motion.pose;
    const Vec2 way = resting_place(id, state.spot, store.lattice) - pose.position;
    const float distance = length(way);
    const Vec2 move = distance > stride ? way * (stride / distance) : way;
    pose.position += move;
    pose.angle += move.x / 3;
    if (distance <= stride && !move_on(store, id)) {
        const bool on_flat_floor = store.lattice.walled_in(state.spot.moved(0, 1));
        state.motion = {
            {pose.position, on_flat_floor ? nearest_right_angle(pose.angle) : pose.angle}};
        store.set_phase(id, Phase::lodged);
    }
}

/// Sends a grain on from the spot that it holds. False if it can stay there.
bool Grains::move_on(RubbleStore& store, RubbleId id) {
    RubbleBody& state = store[id];
    Lattice& lattice = store.lattice;
    const Spot below = state.spot.moved(0, 1);
    std::optional<Spot> next;
    bool loose = false;
    if (is_afloat(state, state.spot, lattice)) {
        loose = can_rise(state.spot, lattice);
    } else if (is_over_a_drop(state.spot, lattice)) {
        loose = true;
    } else {
        next = lattice.floor_under(state.spot) ? way_downhill(state, lattice, store.random) : below;
    }
    if (loose || (next && lattice.below_the_map(*next))) {
        const Vec2 drift{store.random.between(-6, 6), 0};
        toss(store, id, state.motion.velocity + drift, store.random.between(-3, 3));
        state.bounces = false; // or the rest of a falling heap would pass through it
    } else if (next) {
        leave_spot(store, id);
        state.motion.velocity = normalised(next->centre() - state.spot.centre()) * rolling_speed;
        take_spot(store, id, *next);
    }
    return loose || next;
}

} // namespace kladfall
