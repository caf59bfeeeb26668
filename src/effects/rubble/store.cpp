#include "effects/rubble/store.hpp"

#include "base/hasher.hpp"
#include "physics/buoyancy.hpp"
#include "physics/impact.hpp"

#include <algorithm>

namespace kladfall {

namespace {

std::uint32_t identity_of(const Fragment& fragment) {
    const Lineage& lineage = fragment.lineage;
    const std::uint64_t family =
        mixed(mixed(lineage.path, static_cast<std::uint64_t>(lineage.root)),
              static_cast<std::uint64_t>(fragment.material));
    const Vec2 centre = fragment.picture_centre;
    return static_cast<std::uint32_t>(mixed(family, {centre.x, centre.y, fragment.area})) | 1U;
}

} // namespace
bool is_grain(const Fragment& fragment) {
    return fragment.smaller_than(6) && fragment.reach <= grain_reach;
}

RubbleId RubbleStore::add(Piece piece, Phase phase) {
    if (unused_.empty()) {
        unused_.push_back(RubbleId{static_cast<std::uint32_t>(bodies_.size())});
        bodies_.emplace_back();
        fragments_.emplace_back();
    }
    const RubbleId id = unused_.back();
    unused_.pop_back();

    const float mass = piece.fragment.mass;
    const float energy_at_unit_speed = impact_energy(mass, std::nullopt, 1);
    (*this)[id] = {.motion = piece.motion,
                   .previous = piece.motion.pose,
                   .born = clock,
                   .identity = identity_of(piece.fragment),
                   .breaking_speed =
                       std::sqrt(piece.fragment.energy_threshold / energy_at_unit_speed),
                   .slip = 1.3F - piece.fragment.friction,
                   .lift = lift_of(piece.fragment.area, mass),
                   .phase = phase};
    fragments_[index(id)] = std::move(piece.fragment);
    return id;
}

Piece RubbleStore::remove(RubbleId id) {
    set_phase(id, Phase::unused);
    unused_.push_back(id);
    return {std::move(fragments_[index(id)]), (*this)[id].motion};
}

void RubbleStore::set_phase(RubbleId id, Phase phase) {
    RubbleBody& state = (*this)[id];
    const bool was_settled = state.settled();
    const Rect extent = extent_of(id);
    state.phase = phase;
    if (state.settled() == was_settled) {
        return;
    }
    state.previous = state.motion.pose;
    if (state.settled()) {
        state.turn = turns_++;
        latest_[state.turn % turns_remembered] = id;
    }
    for (const Cell cell : looks_.cells_in(extent)) {
        looks_[cell] ^= look_of(id); // the same line undoes it when the piece leaves
    }
}

std::uint64_t RubbleStore::look_of(RubbleId id) const {
    const RubbleBody& state = (*this)[id];
    const Pose pose = state.motion.pose;
    return mixed(mixed(state.turn, state.identity), {pose.position.x, pose.position.y, pose.angle});
}

std::optional<RubbleId> RubbleStore::settled_on(std::uint32_t turn) const {
    const RubbleId id = latest_[turn % turns_remembered];
    const bool lies =
        index(id) < bodies_.size() && (*this)[id].settled() && (*this)[id].turn == turn;
    return lies ? std::optional(id) : std::nullopt;
}

} // namespace kladfall
