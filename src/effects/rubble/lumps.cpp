#include "effects/rubble/lumps.hpp"

#include "base/simple_polygon.hpp"
#include "base/sweep.hpp"
#include "physics/buoyancy.hpp"

#include <algorithm>
#include <utility>

namespace kladfall {

namespace {

constexpr float touching = 2; // px: a lump this near to something may be resting on it
constexpr int most_woken_a_tick = 40;

constexpr std::uint32_t ticks_to_rest = 12; // twice as long as a thrown lump lingers at its peak

bool hangs_in_the_air(Rect extent, const Lattice& lattice) {
    const Spot last = spot_at(extent.max - Vec2{1, 1});
    for (Spot spot = spot_at({extent.min.x + 1, extent.max.y - 1}); spot.x <= last.x; ++spot.x) {
        if (lattice.floor_under(spot) || lattice.wet(spot)) {
            return false;
        }
    }
    return true;
}

/// True if a centre that goes this way has passed into the terrain, or down through a ledge.
bool tunnels(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Ground ground = ground_at(terrain, cell_at(to));
    return ground == Ground::solid || (ground == Ground::ledge && cell_at(from).y < cell_at(to).y);
}

} // namespace

Lumps::Lumps(const Terrain& terrain, const Materials& materials)
    : space_(std::make_shared<Space>(terrain, materials, Accuracy::rough)),
      resting_(terrain.width(), terrain.height()) {}

Space& Lumps::space() {
    if (ahead_.valid()) {
        ahead_.wait();
    }
    return *space_;
}

RubbleId Lumps::add(RubbleStore& store, Piece piece) {
    const RubbleId id = store.add(std::move(piece), Phase::tumbling);
    lumps_[id].woken_at = added_at_ = store.clock;
    tumbling_.push_back(id);
    ensure_body(store, id, Mobility::free);
    mark_progress(store, id);
    return id;
}

Piece Lumps::remove(RubbleStore& store, RubbleId id) {
    unlist(store, id);
    Lump lump = std::move(lumps_.extract(id).mapped());
    drop_body(lump);
    store.lattice.move_cover(Cover::lump, lump.footprint, {});
    unsettle(lump.shape);
    return store.remove(id);
}

void Lumps::toss(RubbleStore& store, RubbleId id, Vec2 velocity, float spin) {
    if (ahead_.valid()) {
        tosses_.push_back({id, store[id].identity, velocity, spin});
        return;
    }
    if (store[id].phase == Phase::resting && tumbling_.size() < most_tumbling) {
        wake(store, id);
    }
    if (store[id].phase == Phase::tumbling) {
        space().set_velocity(ensure_body(store, id, Mobility::free), velocity, spin);
        store[id].motion.velocity = velocity;
        lumps_.at(id).since = store.clock;
    }
}

bool Lumps::any_rest_near(Rect area) const {
    for (const Cell cell : resting_.cells_in(area)) {
        if (!resting_[cell].empty()) {
            return true;
        }
    }
    return false;
}

std::vector<RubbleId> Lumps::resting_near(Rect area) const {
    std::vector<RubbleId> found;
    for (const Cell cell : resting_.cells_in(area)) {
        for (const RubbleId id : resting_[cell]) {
            // A lump is listed in each cell that it reaches, and reported from just one.
            const Rect extent = lumps_.at(id).extent.grown(touching);
            if (extent.overlaps(area.grown(0.01F)) &&
                resting_.cells_in({area.nearest_to(extent.min), area.max}).first == cell) {
                found.push_back(id);
            }
        }
    }
    return found;
}

void Lumps::unsettle(PolygonView support) {
    for (const RubbleId id : resting_near(bounds(support))) {
        Lump& lump = lumps_.at(id);
        if (const Gap gap = lump.waiting ? Gap{touching} : gap_between(support, lump.shape);
            gap.width < touching && (gap.normal.y < 0.3F || gap.width < -2 * touching)) {
            lump.waiting = true;
            waiting_.push_back(id);
        }
    }
}

void Lumps::set_ground(Cell cell, Ground ground) {
    space().set_ground(cell, ground);
    unsettle(cell.rect().corners());
}

BodyId Lumps::ensure_body(const RubbleStore& store, RubbleId id, Mobility mobility) {
    std::optional<BodyId>& body = lumps_.at(id).body;
    if (!body) {
        body = space().add(store.piece(id), mobility).id;
        by_body_[*body] = id;
    } else if (space().find(*body)->mobility != mobility) {
        space().set_mobility(*body, mobility);
    }
    return *body;
}

void Lumps::drop_body(Lump& lump) {
    if (const std::optional<BodyId> body = std::exchange(lump.body, std::nullopt)) {
        space().remove(*body);
        by_body_.erase(*body);
    }
}

/// Moves its cover to where it now is. Gives the number of grains that it has run into.
int Lumps::mark_progress(RubbleStore& store, RubbleId id) {
    Lump& lump = lumps_.at(id);
    if (!lump.shape.empty()) {
        unsettle(lump.shape);
    }
    lump.marked = store[id].motion.pose;
    Polygon shape = transformed(store.fragment(id).outline, lump.marked);
    const int grains = store.lattice.move_cover(Cover::lump, lump.footprint,
                                                lump.is_in_the_air() ? PolygonView() : shape);
    lump.covers = !lump.is_in_the_air();
    lump.shape = convex_cover(std::move(shape));
    lump.extent = bounds(lump.shape);
    lump.since = store.clock;
    return grains;
}

void Lumps::unlist(const RubbleStore& store, RubbleId id) {
    if (store[id].phase == Phase::tumbling) {
        std::erase(tumbling_, id);
        return;
    }
    for (const Cell cell : resting_.cells_in(lumps_.at(id).extent.grown(touching))) {
        std::erase(resting_[cell], id);
    }
}

void Lumps::wake(RubbleStore& store, RubbleId id) {
    unlist(store, id);
    store.set_phase(id, Phase::tumbling);
    tumbling_.push_back(id);
    ensure_body(store, id, Mobility::free);
    Lump& lump = lumps_.at(id);
    lump.since = store.clock;
    // Lumps that only wake each other keep their old `woken_at`, so that they come to rest.
    if (store.clock - lump.rested_at > ticks_per_second ||
        store.clock - added_at_ < 3 * ticks_per_second) {
        lump.woken_at = store.clock;
    }
    lump.waiting = false;
}

void Lumps::put_to_rest(RubbleStore& store, RubbleId id) {
    unlist(store, id);
    store[id].motion = {store[id].motion.pose};
    store.set_phase(id, Phase::resting);
    ensure_body(store, id, Mobility::fixed);
    Lump& lump = lumps_.at(id);
    lump.since = lump.rested_at = store.clock;
    for (const Cell cell : resting_.cells_in(lump.extent.grown(touching))) {
        resting_[cell].push_back(id);
    }
}

void Lumps::gather_surroundings(const RubbleStore& store, const Space& bearing, float ticks_ahead) {
    for (const RubbleId id : tumbling_) {
        const Rect area =
            lumps_.at(id).extent.swept(store[id].motion.velocity * tick_seconds).grown(3);
        stand_ins_.require(area, space(), bearing, store, ticks_ahead);
        for (const RubbleId neighbour : resting_near(area)) {
            ensure_body(store, neighbour, Mobility::fixed);
            lumps_.at(neighbour).since = store.clock;
        }
    }
    stand_ins_.update(space(), bearing, store, ticks_ahead);
    for (auto next = by_body_.begin(); next != by_body_.end();) {
        const RubbleId id = (next++)->second;
        if (store[id].phase == Phase::resting &&
            store.clock - lumps_.at(id).since > StandIns::linger) {
            drop_body(lumps_.at(id));
        }
    }
}

void Lumps::step_ahead(const RubbleStore& store, const Space& bearing) {
    constexpr std::size_t worth_a_thread = 60;
    if (tumbling_.size() >= worth_a_thread) {
        gather_surroundings(store, bearing, 1);
        ahead_ = std::async(std::launch::async, [space = space_] { return space->step(); });
    }
}

void Lumps::follow_body(RubbleStore& store, RubbleId id, StepResult& result) {
    const Body& body = *space().find(ensure_body(store, id, Mobility::free));
    RubbleBody& state = store[id];
    state.previous = state.motion.pose;
    // Nothing sweeps it, so a fast lump is put back to where its centre met the terrain.
    const Vec2 from = state.previous.position;
    for (int tries = 0; tries < 4 && tunnels(terrain(), from, body.motion.pose.position); ++tries) {
        const float share = tries < 3 ? 0.5F : 0;
        space().teleport(body.id,
                         {lerp(from, body.motion.pose.position, share), body.motion.pose.angle});
        space().set_velocity(body.id, body.motion.velocity / 2, body.motion.spin / 2);
    }
    const bool falls_freely =
        body.motion.velocity.y - state.motion.velocity.y > 0.7F * gravity * tick_seconds;
    state.motion = body.motion;
    if (space().has_left(body)) {
        result.fallen.push_back(id);
        return;
    }
    if (tunnels(terrain(), from, state.motion.pose.position)) {
        result.walled_in.push_back(id);
        return;
    }
    Lump& lump = lumps_.at(id);
    lump.airborne = falls_freely ? lump.airborne + 1 : 0;
    const float turned = std::abs(state.motion.pose.angle - lump.marked.angle);
    const float moved = length(state.motion.pose.position - lump.marked.position) +
                        turned * length(lump.extent.size()) / 2;
    // The longer it has tumbled, the more of its motion is taken for jitter.
    const float jitter = std::min(0.8F + to_seconds(store.clock - lump.woken_at) / 4, touching);
    if (moved <= jitter && lump.covers != lump.is_in_the_air()) {
        if (store.clock - lump.since >= ticks_to_rest) {
            put_to_rest(store, id);
        }
    } else if (const int grains = mark_progress(store, id); grains > 0) {
        // It shares its momentum with the grains that it ploughs up.
        const float own = store.fragment(id).area / (Spot::px * Spot::px);
        const float kept = own / (own + 2 * static_cast<float>(grains));
        toss(store, id, state.motion.velocity * kept, state.motion.spin * kept);
    }
}

/// While many tumble, only a lump with nothing at all under it wakes, and the others keep their
/// turn.
void Lumps::wake_the_waiting(RubbleStore& store, StepResult& result) {
    constexpr std::size_t most_asked = 200;

    int woken = 0;
    for (std::size_t left = std::min(waiting_.size(), most_asked);
         left > 0 && woken < most_woken_a_tick; --left) {
        const RubbleId id = waiting_.front();
        waiting_.pop_front();
        const auto lump = lumps_.find(id);
        if (lump == lumps_.end() || !lump->second.waiting) {
            continue;
        }
        if (tumbling_.size() >= usual_tumbling &&
            !hangs_in_the_air(lump->second.extent, store.lattice)) {
            waiting_.push_back(id);
        } else if (++woken; tumbling_.size() < most_tumbling) {
            wake(store, id);
        } else {
            result.crumbled.push_back(id);
        }
    }
}

Lumps::StepResult Lumps::step(RubbleStore& store, const Space& bearing) {
    StepResult result;
    const bool stepped = ahead_.valid();
    if (!stepped) {
        wake_the_waiting(store, result);
        gather_surroundings(store, bearing, 0);
        if (tumbling_.empty()) {
            return result;
        }
    }
    const std::vector<Impact> impacts = stepped ? ahead_.get() : space().step();
    for (const RubbleId id : std::vector(tumbling_)) {
        follow_body(store, id, result);
    }
    if (stepped) {
        wake_the_waiting(store, result);
    }
    for (const Toss& late : std::exchange(tosses_, {})) {
        if (lumps_.contains(late.id) && store[late.id].identity == late.identity) {
            toss(store, late.id, late.velocity, late.spin);
        }
    }
    for (const Impact& impact : impacts) {
        const auto struck = by_body_.find(impact.body);
        if (struck != by_body_.end() &&
            impact.energy > store.fragment(struck->second).energy_threshold) {
            result.smashed.push_back({struck->second, impact.point});
        }
    }
    return result;
}

} // namespace kladfall
