#include "effects/rubble/lattice.hpp"

#include "base/scan.hpp"

#include <utility>

namespace kladfall {

static_assert(Spot::per_tile == 8, "a tile's spots are the bits of one word");

Lattice::Lattice(const Terrain& terrain) : tiles_(terrain.width(), terrain.height()), patches_(1) {
    for (const Cell cell : terrain.cells()) {
        tiles_[cell].ground = terrain[cell];
    }
}

Ground Lattice::ground(Spot spot) const {
    const Ground outside = below_the_map(spot) ? Ground::open : Ground::solid;
    return tiles_.contains(spot.cell()) ? tiles_[spot.cell()].ground : outside;
}

bool Lattice::walled_in(Spot spot) const {
    const Patch& patch = patches_[tiles_.value_or(spot.cell(), {}).patch];
    return ground(spot) == Ground::solid ||
           patch.covers[index_of(spot)][static_cast<std::size_t>(Cover::block)] > 0;
}

bool Lattice::wet(Spot spot) const {
    // The top row of a pool's uppermost cell is above the water line.
    const Ground above = ground(spot) == Ground::water ? ground(spot.moved(0, -1)) : Ground::open;
    return above == Ground::water || above == Ground::solid;
}

std::optional<RubbleId> Lattice::grain(Spot spot) const {
    const Patch& patch = patches_[tiles_.value_or(spot.cell(), {}).patch];
    const unsigned i = index_of(spot);
    return (patch.held >> i & 1U) != 0 ? std::optional(patch.grains[i]) : std::nullopt;
}

Lattice::Patch& Lattice::patch_for(Spot spot) {
    std::uint32_t& index = tiles_[spot.cell()].patch;
    if (index == 0) {
        index = static_cast<std::uint32_t>(patches_.size());
        patches_.emplace_back();
    }
    return patches_[index];
}

void Lattice::refresh(Spot spot, const Patch& patch) {
    const std::uint64_t bit = std::uint64_t{1} << index_of(spot);
    const auto [lumps, blocks] = patch.covers[index_of(spot)];
    std::uint64_t& taken = tiles_[spot.cell()].taken;
    if ((patch.held & bit) != 0 || lumps + blocks > 0) {
        taken |= bit;
    } else {
        taken &= ~bit;
        opened_.push_back(spot);
    }
}

void Lattice::claim(Spot spot, RubbleId id) {
    Patch& patch = patch_for(spot);
    patch.held |= std::uint64_t{1} << index_of(spot);
    patch.grains[index_of(spot)] = id;
    refresh(spot, patch);
}

void Lattice::release(Spot spot) {
    Patch& patch = patch_for(spot);
    patch.held &= ~(std::uint64_t{1} << index_of(spot));
    refresh(spot, patch);
}

int Lattice::move_cover(Cover kind, Footprint& footprint, PolygonView shape) {
    const auto layer = static_cast<std::size_t>(kind);
    const std::size_t buried_before = buried_.size();
    const std::ptrdiff_t old_spots = std::ssize(footprint);
    // The new cover comes before the old one goes, so that what they share never opens.
    const Scan scan{
        {}, Spot::px, tiles_.width() * Spot::per_tile, tiles_.height() * Spot::per_tile};
    scan.for_each_run(shape, [&](int y, int first, int end) {
        for (Spot spot{first, y}; spot.x < end; ++spot.x) {
            Patch& patch = patch_for(spot);
            ++patch.covers[index_of(spot)][layer];
            refresh(spot, patch);
            footprint.push_back(spot);
            if ((patch.held >> index_of(spot) & 1U) != 0) {
                buried_.push_back(spot);
            }
        }
    });
    for (const Spot spot : std::span(footprint).first(old_spots)) {
        Patch& patch = patch_for(spot);
        --patch.covers[index_of(spot)][layer];
        refresh(spot, patch);
    }
    footprint.erase(footprint.begin(), footprint.begin() + old_spots);
    return static_cast<int>(buried_.size() - buried_before);
}

void Lattice::set_ground(Cell cell, Ground ground) {
    tiles_[cell].ground = ground;
    const Spot corner = spot_at(cell.corner());
    for (int i = 0; i < spots_in_tile && ground != Ground::solid; ++i) {
        opened_.push_back(corner.moved(i % Spot::per_tile, i / Spot::per_tile));
    }
}

std::optional<Spot> Lattice::next_opened() {
    if (opened_.empty()) {
        return std::nullopt;
    }
    const Spot spot = opened_.front();
    opened_.pop_front();
    return spot;
}

std::vector<Spot> Lattice::take_buried() {
    return std::exchange(buried_, {});
}

} // namespace kladfall
