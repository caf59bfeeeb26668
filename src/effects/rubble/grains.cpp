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
    Random dice(mixed(Heap::index(id), static_cast<std::uint64_t>(spot.x)));
    const float across = dice.between(-1, 1);
    const bool on_flat_floor = lattice.walled_in(spot.moved(0, 1));
    return spot.centre() + Vec2{across, on_flat_floor ? 0 : dice.between(-0.4F, 0.9F)};
}

bool is_afloat(const Bit& bit, Spot spot, const Lattice& lattice) {
    return bit.lift > 1 && lattice.wet(spot);
}

bool can_rise(Spot spot, const Lattice& lattice) {
    return lattice.wet(spot.moved(0, -1)) && !lattice.taken(spot.moved(0, -1));
}

/// Every grain takes a step of one across and one down, which alone would heap at 45 degrees.
/// One that is already rolling may also take two across and one down, or 27 degrees.
std::optional<Spot> way_downhill(const Bit& bit, const Lattice& lattice, Random& random) {
    const float drift = bit.motion.velocity.x;
    const bool rightward = drift == 0 ? random.chance(0.5F) : drift > 0;
    const int ahead = rightward ? 1 : -1;
    for (const int dx : {ahead, -ahead}) {
        const Spot side = bit.spot.moved(dx, 0);
        if (!lattice.taken(side) && !lattice.floor_under(side)) {
            return side.moved(0, 1);
        }
    }
    if (bit.phase == Phase::rolling && random.chance(bit.slip)) {
        for (const int dx : {ahead, -ahead}) {
            const Spot far = bit.spot.moved(2 * dx, 0);
            if (!lattice.taken(bit.spot.moved(dx, 0)) && !lattice.taken(far) &&
                !lattice.floor_under(far)) {
                return bit.spot.moved(dx, 0);
            }
        }
    }
    return std::nullopt;
}

/// Through a heap, in which it cannot be seen, toward the top. False if it is crushed instead.
bool rise_through_heap(Bit& bit, const Lattice& lattice, Random& random) {
    constexpr int spots_a_tick = 3;
    Spot spot = spot_at(bit.motion.pose.position);
    if (lattice.walled_in(spot) || lattice.walled_in(spot.moved(0, -1))) {
        return false;
    }
    // It strays, or all that flew into one corner would come up there as a spout.
    const int stray = random.below(3) - 1;
    for (int step = 0; step < spots_a_tick; ++step) {
        Spot next = spot.moved(stray, -1);
        next = lattice.walled_in(next) ? spot.moved(0, -1) : next;
        if (lattice.walled_in(next) || (step > 0 && !lattice.taken(next))) {
            break;
        }
        spot = next;
    }
    bit.motion.pose.position = spot.centre();
    bit.motion.velocity = {};
    return true;
}
} // namespace

RubbleId Grains::add(Heap& heap, Piece piece) {
    const RubbleId id = heap.add(std::move(piece), Phase::flying);
    enlist(heap, id, Phase::flying);
    return id;
}

Piece Grains::remove(Heap& heap, RubbleId id) {
    leave_spot(heap, id);
    return heap.remove(id);
}

void Grains::toss(Heap& heap, RubbleId id, Vec2 velocity, float spin) {
    leave_spot(heap, id);
    enlist(heap, id, Phase::flying);
    Bit& bit = heap[id];
    bit.motion.velocity = velocity;
    bit.motion.spin = spin;
    bit.bounces = true;
}

std::vector<Spot> Grains::take_vacated() {
    return std::exchange(vacated_, {});
}

void Grains::enlist(Heap& heap, RubbleId id, Phase phase) {
    heap.set_phase(id, phase);
    listed_.resize(std::max(listed_.size(), Heap::index(id) + 1));
    if (!listed_[Heap::index(id)]) {
        listed_[Heap::index(id)] = true;
        moving_.push_back(id);
    }
}

void Grains::take_spot(Heap& heap, RubbleId id, Spot spot) {
    enlist(heap, id, Phase::rolling);
    heap[id].spot = spot;
    heap.lattice.claim(spot, id);
}

void Grains::leave_spot(Heap& heap, RubbleId id) {
    const Bit& bit = heap[id];
    if (bit.phase != Phase::flying) {
        heap.lattice.release(bit.spot);
    }
    if (bit.phase == Phase::lodged) {
        vacated_.push_back(bit.spot);
    }
}

Grains::News Grains::step(Heap& heap) {
    for (const Spot spot : heap.lattice.take_buried()) {
        if (const std::optional<RubbleId> id = heap.lattice.grain(spot)) {
            toss(heap, *id, {heap.random.between(-70, 70), heap.random.between(-110, 0)}, 0);
        }
    }
    wake_around_openings(heap);

    News news;
    std::size_t kept = 0;
    // By index: a grain that is knocked loose joins the list, and moves in this same tick.
    for (std::size_t i = 0; i < moving_.size(); ++i) { // NOLINT(*-loop-convert)
        const RubbleId id = moving_[i];
        Bit& bit = heap[id];
        if (bit.phase != Phase::flying && bit.phase != Phase::rolling) {
            listed_[Heap::index(id)] = false;
            continue;
        }
        moving_[kept++] = id;
        bit.previous = bit.motion.pose;
        if (bit.phase == Phase::flying) {
            advance_flying(heap, id, news);
        } else {
            advance_rolling(heap, id);
        }
    }
    moving_.resize(kept);
    return news;
}

void Grains::wake_around_openings(Heap& heap) {
    constexpr std::array<Spot, 6> neighbours{{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    for (int done = 0; done < most_openings_a_tick; ++done) {
        const std::optional<Spot> opening = heap.lattice.next_opened();
        if (!opening) {
            return;
        }
        const int mirror = heap.random.chance(0.5F) ? 1 : -1; // or every heap would lean one way
        for (const Spot way : neighbours) {
            if (heap.lattice.taken(*opening)) {
                break;
            }
            const auto id = heap.lattice.grain(opening->moved(way.x * mirror, way.y));
            if (id && heap[*id].phase == Phase::lodged) {
                move_on(heap, *id);
            }
        }
    }
}

/// Another grain has taken its spot, or something has come down on it. False if it is crushed.
bool Grains::squeeze_out(Heap& heap, RubbleId id) {
    Bit& bit = heap[id];
    Vec2& position = bit.motion.pose.position;
    bit.motion.velocity = bit.motion.velocity * 0.7F;
    const std::optional<Spot> room = room_near(spot_at(position), heap.lattice);
    if (!room) {
        return rise_through_heap(bit, heap.lattice, heap.random);
    }
    position += normalised(room->centre() - position) * 3;
    // One that has come up through a heap takes the room at once, so that those behind look on.
    if (bit.motion.velocity == Vec2{} && heap.lattice.floor_under(*room)) {
        take_spot(heap, id, *room);
    }
    return true;
}

void Grains::advance_flying(Heap& heap, RubbleId id, News& news) {
    Bit& bit = heap[id];
    const Lattice& lattice = heap.lattice;
    // One that is falling clear goes on, or it would swap places for ever with the grain behind it.
    const Spot from = spot_at(bit.motion.pose.position);
    const bool falls_clear = bit.motion.velocity.y > 0 && !lattice.floor_under(from);
    if (lattice.taken(from) && !(falls_clear && lattice.grain(from))) {
        if (!squeeze_out(heap, id)) {
            news.smashed.push_back(id);
        }
        return;
    }
    const Touch touch = fly(bit.motion, bit.lift, lattice);
    const Spot spot = spot_at(bit.motion.pose.position);
    bool halts = is_afloat(bit, spot, lattice) && !can_rise(spot, lattice) &&
                 length(bit.motion.velocity) < tile_size;
    if (lattice.below_the_map(spot.moved(0, -2))) {
        news.fallen.push_back(id);
    } else if (touch.landing > bit.breaking_speed) {
        news.smashed.push_back(id);
        return;
    } else if (touch.landing) {
        halts = !bit.bounces || !rebound(bit.motion, *touch.landing, heap.random);
        if (*touch.landing > 4 * tile_size) {
            ++news.landings;
            news.last_landing = bit.motion.pose.position;
        }
    } else if (touch.overhead && touch.rise > 5 * tile_size) {
        // It knocks on what lies above, so a blast under a heap breaks out at the top.
        if (const std::optional<RubbleId> above = lattice.grain(*touch.overhead)) {
            toss(heap, *above, {bit.motion.velocity.x, -0.96F * touch.rise}, bit.motion.spin);
        }
    }
    if (halts) {
        take_spot(heap, id, spot);
        move_on(heap, id);
    }
}

void Grains::advance_rolling(Heap& heap, RubbleId id) {
    constexpr float stride = rolling_speed * tick_seconds * 2;
    Bit& bit = heap[id];
    Pose& pose = bit.motion.pose;
    const Vec2 way = resting_place(id, bit.spot, heap.lattice) - pose.position;
    const float distance = length(way);
    const Vec2 move = distance > stride ? way * (stride / distance) : way;
    pose.position += move;
    pose.angle += move.x / 3;
    if (distance <= stride && !move_on(heap, id)) {
        const bool on_flat_floor = heap.lattice.walled_in(bit.spot.moved(0, 1));
        bit.motion = {
            {pose.position, on_flat_floor ? nearest_right_angle(pose.angle) : pose.angle}};
        heap.set_phase(id, Phase::lodged);
    }
}

/// Sends a grain on from the spot that it holds. False if it can stay there.
bool Grains::move_on(Heap& heap, RubbleId id) {
    Bit& bit = heap[id];
    Lattice& lattice = heap.lattice;
    const Spot below = bit.spot.moved(0, 1);
    std::optional<Spot> next;
    bool loose = false;
    if (is_afloat(bit, bit.spot, lattice)) {
        loose = can_rise(bit.spot, lattice);
    } else if (lattice.floor_under(bit.spot)) {
        next = way_downhill(bit, lattice, heap.random);
    } else {
        // A short drop stays in the lattice, where grains keep out of each other's way.
        loose = !lattice.floor_under(below) && !lattice.floor_under(below.moved(0, 1));
        next = below;
    }
    if (loose || (next && lattice.below_the_map(*next))) {
        toss(heap, id, bit.motion.velocity + Vec2{heap.random.between(-6, 6), 0},
             heap.random.between(-3, 3));
        bit.bounces = false; // or the rest of a falling heap would pass through it
    } else if (next) {
        leave_spot(heap, id);
        bit.motion.velocity = normalised(next->centre() - bit.spot.centre()) * rolling_speed;
        take_spot(heap, id, *next);
    }
    return loose || next;
}

} // namespace kladfall
