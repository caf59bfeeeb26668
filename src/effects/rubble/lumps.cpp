#include "effects/rubble/lumps.hpp"

#include "base/simple_polygon.hpp"
#include "base/sweep.hpp"

#include <algorithm>
#include <utility>

namespace kladfall {

namespace {

constexpr float touching = 2; // px: a lump this near to something may be resting on it
constexpr int most_woken_a_tick = 40;
constexpr std::uint32_t ticks_to_rest = 12; // twice as long as a thrown lump lingers at its peak

/// True if a centre that goes this way has passed into the terrain, or down through a ledge.
bool tunnels(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Ground ground = ground_at(terrain, cell_at(to));
    return ground == Ground::solid || (ground == Ground::ledge && cell_at(from).y < cell_at(to).y);
}

} // namespace

Lumps::Lumps(const Terrain& terrain, const Materials& materials)
    : space_(terrain, materials, Sweeping::off), resting_(terrain.width(), terrain.height()) {}

RubbleId Lumps::add(Heap& heap, Piece piece) {
    const RubbleId id = heap.add(std::move(piece), Phase::tumbling);
    lumps_[id].woken_at = added_at_ = heap.clock;
    tumbling_.push_back(id);
    embody(heap, id, Mobility::free);
    mark_progress(heap, id);
    return id;
}

Piece Lumps::remove(Heap& heap, RubbleId id) {
    unlist(heap, id);
    Lump lump = std::move(lumps_.extract(id).mapped());
    disembody(lump);
    heap.lattice.move_cover(Cover::lump, lump.footprint, {});
    unsettle(lump.shape);
    return heap.remove(id);
}

void Lumps::toss(Heap& heap, RubbleId id, Vec2 velocity, float spin) {
    if (heap[id].phase == Phase::resting && tumbling_.size() < most_tumbling) {
        wake(heap, id);
    }
    if (heap[id].phase == Phase::tumbling) {
        space_.set_velocity(embody(heap, id, Mobility::free), velocity, spin);
        heap[id].motion.velocity = velocity;
        lumps_.at(id).since = heap.clock;
    }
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
    space_.set_ground(cell, ground);
    unsettle(cell.rect().corners());
}

BodyId Lumps::embody(const Heap& heap, RubbleId id, Mobility mobility) {
    std::optional<BodyId>& body = lumps_.at(id).body;
    if (!body) {
        body = space_.add(heap.piece(id), mobility).id;
        embodied_[*body] = id;
    } else if (space_.find(*body)->mobility != mobility) {
        space_.set_mobility(*body, mobility);
    }
    return *body;
}

void Lumps::disembody(Lump& lump) {
    if (const std::optional<BodyId> body = std::exchange(lump.body, std::nullopt)) {
        space_.remove(*body);
        embodied_.erase(*body);
    }
}

/// Moves its cover to where it now is. Gives the number of grains that it has run into.
int Lumps::mark_progress(Heap& heap, RubbleId id) {
    Lump& lump = lumps_.at(id);
    if (!lump.shape.empty()) {
        unsettle(lump.shape);
    }
    lump.marked = heap[id].motion.pose;
    Polygon shape = transformed(heap.fragment(id).outline, lump.marked);
    const int grains = heap.lattice.move_cover(Cover::lump, lump.footprint, shape);
    lump.shape = convex_cover(std::move(shape));
    lump.extent = bounds(lump.shape);
    lump.since = heap.clock;
    return grains;
}

void Lumps::unlist(const Heap& heap, RubbleId id) {
    if (heap[id].phase == Phase::tumbling) {
        std::erase(tumbling_, id);
        return;
    }
    for (const Cell cell : resting_.cells_in(lumps_.at(id).extent.grown(touching))) {
        std::erase(resting_[cell], id);
    }
}

void Lumps::wake(Heap& heap, RubbleId id) {
    unlist(heap, id);
    heap.set_phase(id, Phase::tumbling);
    tumbling_.push_back(id);
    embody(heap, id, Mobility::free);
    Lump& lump = lumps_.at(id);
    lump.since = heap.clock;
    // Lumps that only keep waking each other must tire as if they had never stopped.
    if (heap.clock - lump.rested_at > ticks_per_second ||
        heap.clock - added_at_ < 3 * ticks_per_second) {
        lump.woken_at = heap.clock;
    }
    lump.waiting = false;
}

void Lumps::put_to_rest(Heap& heap, RubbleId id) {
    unlist(heap, id);
    heap[id].motion = {heap[id].motion.pose};
    heap.set_phase(id, Phase::resting);
    embody(heap, id, Mobility::fixed);
    Lump& lump = lumps_.at(id);
    lump.since = lump.rested_at = heap.clock;
    for (const Cell cell : resting_.cells_in(lump.extent.grown(touching))) {
        resting_[cell].push_back(id);
    }
}

void Lumps::gather_surroundings(const Heap& heap, const Space& bearing) {
    for (const RubbleId id : tumbling_) {
        const Rect area =
            lumps_.at(id).extent.swept(heap[id].motion.velocity * tick_seconds).grown(3);
        stand_ins_.summon(area, space_, bearing, heap);
        for (const RubbleId neighbour : resting_near(area)) {
            embody(heap, neighbour, Mobility::fixed);
            lumps_.at(neighbour).since = heap.clock;
        }
    }
    stand_ins_.update(space_, bearing, heap);
    for (auto next = embodied_.begin(); next != embodied_.end();) {
        const RubbleId id = (next++)->second;
        if (heap[id].phase == Phase::resting &&
            heap.clock - lumps_.at(id).since > StandIns::linger) {
            disembody(lumps_.at(id));
        }
    }
}

void Lumps::follow_body(Heap& heap, RubbleId id, News& news) {
    const Body& body = *space_.find(embody(heap, id, Mobility::free));
    Bit& bit = heap[id];
    bit.previous = bit.motion.pose;
    // Nothing sweeps it, so a fast lump is put back to where its centre met the terrain.
    const Vec2 from = bit.previous.position;
    for (int tries = 0; tries < 4 && tunnels(terrain(), from, body.motion.pose.position); ++tries) {
        const float share = tries < 3 ? 0.5F : 0;
        space_.teleport(body.id,
                        {lerp(from, body.motion.pose.position, share), body.motion.pose.angle});
        space_.set_velocity(body.id, body.motion.velocity / 2, body.motion.spin / 2);
    }
    bit.motion = body.motion;
    if (space_.has_left(body)) {
        news.fallen.push_back(id);
        return;
    }
    if (tunnels(terrain(), from, bit.motion.pose.position)) {
        news.walled_in.push_back(id);
        return;
    }
    const Lump& lump = lumps_.at(id);
    const float turned = std::abs(bit.motion.pose.angle - lump.marked.angle);
    const float moved = length(bit.motion.pose.position - lump.marked.position) +
                        turned * length(lump.extent.size()) / 2;
    // The longer it has tumbled, the more of its motion is taken for jitter.
    const float jitter = std::min(0.8F + to_seconds(heap.clock - lump.woken_at) / 4, touching);
    if (moved <= jitter) {
        if (heap.clock - lump.since >= ticks_to_rest) {
            put_to_rest(heap, id);
        }
    } else if (const int grains = mark_progress(heap, id); grains > 0) {
        // It shares its momentum with the grains that it ploughs up.
        const float own = heap.fragment(id).area / (Spot::px * Spot::px);
        const float kept = own / (own + 2 * static_cast<float>(grains));
        toss(heap, id, bit.motion.velocity * kept, bit.motion.spin * kept);
    }
}

Lumps::News Lumps::step(Heap& heap, const Space& bearing) {
    for (int woken = 0;
         woken < most_woken_a_tick && !waiting_.empty() && tumbling_.size() < usual_tumbling;
         waiting_.pop_front()) {
        if (const auto lump = lumps_.find(waiting_.front());
            lump != lumps_.end() && lump->second.waiting) {
            wake(heap, lump->first);
            ++woken;
        }
    }
    gather_surroundings(heap, bearing);
    News news;
    if (tumbling_.empty()) {
        return news;
    }
    const std::vector<Impact> impacts = space_.step();
    for (const RubbleId id : std::vector(tumbling_)) {
        follow_body(heap, id, news);
    }
    for (const Impact& impact : impacts) {
        const auto struck = embodied_.find(impact.body);
        if (struck != embodied_.end() &&
            impact.energy > heap.fragment(struck->second).energy_threshold) {
            news.smashed.push_back({struck->second, impact.point});
        }
    }
    return news;
}

} // namespace kladfall
