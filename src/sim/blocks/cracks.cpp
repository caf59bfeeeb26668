#include "sim/blocks/cracks.hpp"

#include "base/hasher.hpp"
#include "base/random.hpp"

#include <algorithm>
#include <map>

namespace kladfall {
namespace {

/// The hardest, and as many more as have room and energy for a crack of some length.
std::vector<Impact> crack_starts(const Space& space, std::vector<Impact> impacts) {
    constexpr float least_spacing = 4.5F * tile_size;
    constexpr float least_strain = 3;
    std::ranges::stable_sort(impacts, std::greater(), &Impact::energy);
    const Body& hardest = *space.find(impacts[0].body);
    const float spacing = std::max(least_spacing, 0.3F * space.bulk_of(hardest).size());

    std::vector<Impact> starts;
    for (const Impact& impact : impacts) {
        const auto crowds = [&](const Impact& start) {
            return length(start.point - impact.point) < spacing;
        };
        const float share = impact.energy / static_cast<float>(starts.size() + 1);
        if (starts.empty() || (share > least_strain * hardest.fragment.energy_threshold &&
                               std::ranges::none_of(starts, crowds))) {
            starts.push_back(impact);
        }
    }
    for (Impact& start : starts) {
        start.energy /= static_cast<float>(starts.size());
    }
    return starts;
}

Crack crack_in(const Body& member, Vec2 point, Vec2 direction, float energy) {
    const Pose pose = member.motion.pose;
    return {member.id, pose.to_local(point), rotated(direction, -pose.angle), energy};
}

} // namespace

std::vector<Impact> thin_out_impacts(const Space& space, std::vector<Impact> impacts) {
    std::map<StructureId, std::vector<Impact>> by_structure;
    std::erase_if(impacts, [&](const Impact& impact) {
        const std::optional<StructureId> structure = space.find(impact.body)->structure();
        if (structure) {
            by_structure[*structure].push_back(impact);
        }
        return structure.has_value();
    });
    for (auto& [id, own] : by_structure) {
        std::ranges::copy(crack_starts(space, std::move(own)), std::back_inserter(impacts));
    }
    return impacts;
}

Crack crack_from(const Space& space, const Impact& impact) {
    constexpr Range<float> leaning{radians(10), radians(35)};
    const Body& member = *space.find(impact.body);
    Random random(mixed(static_cast<std::uint64_t>(member.id),
                        static_cast<std::uint64_t>(space.age_of(member))));
    const float side = random.chance(0.5F) ? 1 : -1;
    // Well inside the member, as the blow may have struck its very corner.
    const Vec2 point =
        impact.point + normalised(member.motion.pose.position - impact.point) * (tile_size / 3);
    return crack_in(member, point, rotated(impact.normal, side * random.within(leaning)),
                    impact.energy);
}

std::optional<Crack> crack_beyond(const Space& space, StructureId structure, Vec2 point,
                                  Vec2 direction, float energy) {
    // The second stride is for a slanting crack that has not yet left the tile that has gone.
    for (const float stride : {tile_size, 1.5F * tile_size}) {
        const Vec2 tip = point + direction * stride;
        if (const Body* next = space.at(tip); next != nullptr && next->structure() == structure) {
            return crack_in(*next, tip, direction, energy);
        }
    }
    return std::nullopt;
}

} // namespace kladfall
