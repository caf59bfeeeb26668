#include "sim/blocks/anchors.hpp"

#include <set>

namespace kladfall {
namespace {

/// Only lone blocks: a structure keeps count of its own anchors.
std::vector<const Body*> anchored_beside(const Space& space, Rect extent) {
    std::vector<const Body*> bodies = space.near(extent.grown(1));
    std::erase_if(bodies, [&](const Body* body) {
        const Rect other = bounds(body->world_outline);
        const auto [wide, tall] = grips_of(extent);
        return body->mobility != Mobility::fixed || body->member ||
               !(wide.overlaps(other) || tall.overlaps(other));
    });
    return bodies;
}

/// Gathers the clump around `start`, but stops as soon as it proves to be held.
bool gather_loose(const Space& space, const Body& start, const std::set<BodyId>& held,
                  std::set<BodyId>& clump) {
    clump = {start.id};
    for (std::vector<const Body*> open{&start}; !open.empty();) {
        const Body& body = *open.back();
        open.pop_back();
        const Rect extent = bounds(body.world_outline);
        if (held.contains(body.id) || holds_terrain(space.terrain(), extent)) {
            return false;
        }
        for (const Body* next : anchored_beside(space, extent)) {
            if (clump.insert(next->id).second) {
                open.push_back(next);
            }
        }
    }
    return true;
}

} // namespace

void release_loose_anchors(Space& space, std::span<const Rect> disturbed) {
    std::set<BodyId> held;
    std::set<BodyId> clump;
    for (const Rect area : disturbed) {
        for (const Body* body : anchored_beside(space, area)) {
            if (body->mobility != Mobility::fixed) {
                continue;
            }
            if (!gather_loose(space, *body, held, clump)) {
                held.merge(clump);
                continue;
            }
            for (const BodyId id : clump) {
                space.set_mobility(id, Mobility::free);
            }
        }
    }
}

} // namespace kladfall
