#include "effects/rubble/pile.hpp"

#include "base/simple_polygon.hpp"
#include "base/sweep.hpp"

#include <set>

namespace kladfall {

namespace {

/// Drops those that an earlier list has named.
void name_once(Pile::News& news) {
    std::set<RubbleId> named;
    const auto again = [&](RubbleId id) { return !named.insert(id).second; };
    std::erase_if(news.fallen, again);
    std::erase_if(news.walled_in, again);
    std::erase_if(news.crushed, [&](const Lumps::Smash& smash) { return again(smash.id); });
    std::erase_if(news.smashed, [&](const Lumps::Smash& smash) { return again(smash.id); });
}

} // namespace

bool Pile::has_room_for(const Fragment& fragment) const {
    return lumps_.tumbling().size() < Lumps::most_tumbling || is_grain(fragment);
}

RubbleId Pile::add(Piece piece) {
    if (is_grain(piece.fragment)) {
        return grains_.add(heap_, std::move(piece));
    }
    return lumps_.add(heap_, std::move(piece));
}

Piece Pile::remove(RubbleId id) {
    return heap_[id].is_lump() ? lumps_.remove(heap_, id) : grains_.remove(heap_, id);
}

void Pile::toss(RubbleId id, Vec2 velocity, float spin) {
    if (heap_[id].is_lump()) {
        lumps_.toss(heap_, id, velocity, spin);
    } else {
        grains_.toss(heap_, id, velocity, spin);
    }
}

void Pile::set_ground(Cell cell, Ground ground) {
    heap_.lattice.set_ground(cell, ground);
    lumps_.set_ground(cell, ground);
}

Pile::News Pile::step(const Space& bearing) {
    ++heap_.clock;
    const BlockCovers::Changes blocks = covers_.follow(bearing, heap_.lattice);
    for (const Polygon& place : blocks.left) {
        lumps_.unsettle(convex_cover(place));
    }
    for (const Spot spot : grains_.take_vacated()) {
        lumps_.unsettle(spot.rect().corners());
    }
    Lumps::News lumps = lumps_.step(heap_, bearing);
    Grains::News grains = grains_.step(heap_);

    News news{.smashed = std::move(lumps.smashed),
              .walled_in = std::move(lumps.walled_in),
              .fallen = std::move(lumps.fallen),
              .landings = grains.landings,
              .last_landing = grains.last_landing};
    for (const RubbleId id : grains.smashed) {
        news.smashed.push_back({id, heap_[id].motion.pose.position});
    }
    news.fallen.insert(news.fallen.end(), grains.fallen.begin(), grains.fallen.end());
    for (const Body* block : blocks.moved) {
        find_crushed(*block, news);
    }
    name_once(news);
    return news;
}

/// Nothing gives way to rubble, so a lump that a block squeezes must break.
void Pile::find_crushed(const Body& block, News& news) const {
    constexpr float give = 2.5F; // px
    if (block.motion.pose == block.previous) {
        return;
    }
    const Rect extent = bounds(block.world_outline);
    std::vector<RubbleId> lumps = lumps_.resting_near(extent);
    std::ranges::copy_if(lumps_.tumbling(), std::back_inserter(lumps), [&](RubbleId id) {
        return extent.grown(tile_size).contains(heap_[id].motion.pose.position);
    });
    for (const RubbleId id : lumps) {
        const Polygon shape = transformed(heap_.fragment(id).outline, heap_[id].motion.pose);
        const auto squeezes = [&](const Polygon& part) {
            return gap_between(part, shape).width < -give;
        };
        if (std::ranges::any_of(block.convex_shapes(), squeezes)) {
            news.crushed.push_back({id, block.motion.pose.position});
        }
    }
}

void Pile::add_lodged_near(Rect area, std::vector<RubbleId>& found) const {
    heap_.lattice.for_each_grain(area.grown(grain_reach), [&](Spot /*spot*/, RubbleId id) {
        if (heap_[id].phase == Phase::lodged) {
            found.push_back(id);
        }
    });
}

std::vector<RubbleId> Pile::near(Rect area) const {
    std::vector<RubbleId> found = lumps_.resting_near(area);
    add_lodged_near(area, found);
    for_each_moving([&](RubbleId id) {
        if (area.grown(heap_.reach_of(id)).contains(heap_[id].motion.pose.position)) {
            found.push_back(id);
        }
    });
    return found;
}

std::vector<RubbleId> Pile::settled_in(Cell cell) const {
    std::vector<RubbleId> found;
    add_lodged_near(cell.rect(), found);
    const std::vector<RubbleId>& lumps = lumps_.resting_in(cell);
    found.insert(found.end(), lumps.begin(), lumps.end());
    std::ranges::sort(found, {}, [&](RubbleId id) { return heap_[id].turn; });

    return found;
}

int Pile::moving_count() const {
    int count = 0;
    for_each_moving([&](RubbleId /*id*/) { ++count; });
    return count;
}

} // namespace kladfall
