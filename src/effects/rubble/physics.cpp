#include "effects/rubble/physics.hpp"

#include "base/simple_polygon.hpp"
#include "base/sweep.hpp"

#include <set>

namespace kladfall {

namespace {

constexpr float give = 2.5F; // px

/// Leaves each piece in only the first list that has it.
void name_once(RubblePhysics::StepResult& result) {
    std::set<RubbleId> named;
    const auto again = [&](RubbleId id) { return !named.insert(id).second; };
    std::erase_if(result.fallen, again);
    std::erase_if(result.walled_in, again);
    std::erase_if(result.crumbled, again);
    std::erase_if(result.crushed, [&](const Lumps::Smash& smash) { return again(smash.id); });
    std::erase_if(result.smashed, [&](const Lumps::Smash& smash) { return again(smash.id); });
}

} // namespace

bool is_squeezed(std::span<const Polygon> block, PolygonView lump) {
    return std::ranges::any_of(
        block, [&](const Polygon& part) { return gap_between(part, lump).width < -give; });
}

bool RubblePhysics::has_room_for(const Fragment& fragment) const {
    return lumps_.tumbling().size() < Lumps::most_tumbling || is_grain(fragment);
}

RubbleId RubblePhysics::add(Piece piece) {
    if (is_grain(piece.fragment)) {
        return grains_.add(store_, std::move(piece));
    }
    return lumps_.add(store_, std::move(piece));
}

Piece RubblePhysics::remove(RubbleId id) {
    return store_[id].is_lump() ? lumps_.remove(store_, id) : grains_.remove(store_, id);
}

void RubblePhysics::toss(RubbleId id, Vec2 velocity, float spin) {
    if (store_[id].is_lump()) {
        lumps_.toss(store_, id, velocity, spin);
    } else {
        grains_.toss(store_, id, velocity, spin);
    }
}

void RubblePhysics::set_ground(Cell cell, Ground ground) {
    store_.lattice.set_ground(cell, ground);
    lumps_.set_ground(cell, ground);
}

RubblePhysics::StepResult RubblePhysics::step(const Space& bearing) {
    ++store_.clock;
    const std::vector<const Body*> moved =
        covers_.follow(bearing, store_.lattice, [&](const Polygon& place) {
            if (lumps_.any_rest_near(bounds(place))) {
                lumps_.unsettle(convex_cover(place));
            }
        });
    for (const Spot spot : grains_.take_vacated()) {
        lumps_.unsettle(spot.rect().corners());
    }
    // The grains go first, as the lumps' step may still be under way.
    Grains::StepResult grains = grains_.step(store_);
    Lumps::StepResult lumps = lumps_.step(store_, bearing);

    StepResult result{.smashed = std::move(lumps.smashed),
                      .crumbled = std::move(lumps.crumbled),
                      .walled_in = std::move(lumps.walled_in),
                      .fallen = std::move(lumps.fallen),
                      .landings = grains.landings,
                      .last_landing = grains.last_landing};
    for (const RubbleId id : grains.smashed) {
        result.smashed.push_back({id, store_[id].motion.pose.position});
    }
    result.fallen.insert(result.fallen.end(), grains.fallen.begin(), grains.fallen.end());
    find_crushed(bearing, moved, result);
    name_once(result);
    return result;
}

/// Nothing gives way to rubble, so a lump that a block squeezes must break.
void RubblePhysics::find_crushed(const Space& bearing, std::span<const Body* const> moved,
                                 StepResult& result) const {

    Polygon shape;
    const auto test = [&](const Body& block, RubbleId id) {
        if (block.motion.pose == block.previous) {
            return;
        }
        transform_into(shape, store_.fragment(id).outline, store_[id].motion.pose);
        if (is_squeezed(block.convex_shapes(), shape)) {
            result.crushed.push_back({id, block.motion.pose.position});
        }
    };
    for (const Body* block : moved) {
        for (const RubbleId id : lumps_.resting_near(bounds(block->world_outline))) {
            test(*block, id);
        }
    }
    for (const RubbleId id : moved.empty() ? std::span<const RubbleId>() : lumps_.tumbling()) {
        const Rect extent = store_.extent_of(id).grown(-give);
        for (const Body* block : store_.lattice.has_block_near(extent)
                                     ? bearing.near(extent)
                                     : std::vector<const Body*>{}) {
            test(*block, id);
        }
    }
}

void RubblePhysics::add_lodged_near(Rect area, std::vector<RubbleId>& found) const {
    store_.lattice.for_each_grain(area.grown(grain_reach), [&](Spot /*spot*/, RubbleId id) {
        if (store_[id].phase == Phase::lodged) {
            found.push_back(id);
        }
    });
}

std::vector<RubbleId> RubblePhysics::near(Rect area) const {
    std::vector<RubbleId> found = lumps_.resting_near(area);
    add_lodged_near(area, found);
    for_each_moving([&](RubbleId id) {
        if (area.grown(store_.reach_of(id)).contains(store_[id].motion.pose.position)) {
            found.push_back(id);
        }
    });
    return found;
}

std::vector<RubbleId> RubblePhysics::settled_in(Cell cell) const {
    std::vector<RubbleId> found;
    add_lodged_near(cell.rect(), found);
    const std::vector<RubbleId>& lumps = lumps_.resting_in(cell);
    found.insert(found.end(), lumps.begin(), lumps.end());
    std::ranges::sort(found, {}, [&](RubbleId id) { return store_[id].turn; });

    return found;
}

int RubblePhysics::moving_count() const {
    int count = 0;
    for_each_moving([&](RubbleId /*id*/) { ++count; });
    return count;
}

} // namespace kladfall
