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
           (patch.covers[static_cast<std::size_t>(Cover::block)].any >> index_of(spot) & 1U) != 0;
}

bool Lattice::has_block_near(Rect area) const {
    for (const Cell cell : tiles_.cells_in(area)) {
        if (patches_[tiles_[cell].patch].covers[static_cast<std::size_t>(Cover::block)].any != 0) {
            return true;
        }
    }
    return false;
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

void Lattice::Counts::add(std::uint64_t spots, bool take_away) {
    any = 0;
    for (std::uint64_t& word : bits) {
        word ^= spots;
        spots &= take_away ? word : ~word; // what is borrowed or carried
        any |= word;
    }
}

Lattice::Patch& Lattice::patch_for(Cell cell) {
    std::uint32_t& index = tiles_[cell].patch;
    if (index == 0) {
        index = static_cast<std::uint32_t>(patches_.size());
        patches_.emplace_back();
    }
    return patches_[index];
}

bool Lattice::has_grains_near(Cell cell) const {
    for (const Cell other : tiles_.cells_in(cell.rect().grown(1))) {
        if (patches_[tiles_[other].patch].held != 0) {
            return true;
        }
    }
    return false;
}

void Lattice::refresh(Cell cell, const Patch& patch) {
    const std::uint64_t taken = patch.held | patch.covers[0].any | patch.covers[1].any;
    const std::uint64_t opened = std::exchange(tiles_[cell].taken, taken) & ~taken;
    if (opened != 0 && (patch.held != 0 || has_grains_near(cell))) {
        for_each_spot(cell, opened, [&](Spot spot) { opened_.push_back(spot); });
    }
}

void Lattice::claim(Spot spot, RubbleId id) {
    Patch& patch = patch_for(spot.cell());
    patch.held |= std::uint64_t{1} << index_of(spot);
    patch.grains[index_of(spot)] = id;
    refresh(spot.cell(), patch);
}

void Lattice::release(Spot spot) {
    Patch& patch = patch_for(spot.cell());
    patch.held &= ~(std::uint64_t{1} << index_of(spot));
    refresh(spot.cell(), patch);
}

void Lattice::trace(PolygonView shape, Footprint& footprint) const {
    const Scan scan{
        {}, Spot::px, tiles_.width() * Spot::per_tile, tiles_.height() * Spot::per_tile};
    scan.for_each_run(shape, [&](int y, int first, int end) {
        for (int x = first; x < end; x = (x | (Spot::per_tile - 1)) + 1) {
            const Spot spot{x, y};
            const int count = std::min(end - x, Spot::per_tile - x % Spot::per_tile);
            // The tiles of one row are listed together, so a search from the back is short.
            const Cell cell = spot.cell();
            std::size_t end_of_search = footprint.size();
            while (end_of_search > 0 && footprint[end_of_search - 1].first.y == cell.y &&
                   footprint[end_of_search - 1].first.x != cell.x) {
                --end_of_search;
            }
            const bool listed = end_of_search > 0 && footprint[end_of_search - 1].first == cell;
            std::uint64_t& spots = listed ? footprint[end_of_search - 1].second
                                          : footprint.emplace_back(cell, 0).second;
            spots |= ((std::uint64_t{1} << static_cast<unsigned>(count)) - 1) << index_of(spot);
        }
    });
}

int Lattice::move_cover(Cover kind, Footprint& footprint, PolygonView shape) {
    const auto layer = static_cast<std::size_t>(kind);
    const std::size_t buried_before = buried_.size();
    earlier_ = footprint;
    footprint.clear();
    trace(shape, footprint);

    // The new cover comes before the old one goes, so that what they share never opens.
    for (const auto& tile : footprint) {
        Patch& patch = patch_for(tile.first);
        patch.covers.at(layer).add(tile.second, false);
        refresh(tile.first, patch);
        for_each_spot(tile.first, tile.second & patch.held,
                      [&](Spot spot) { buried_.push_back(spot); });
    }
    for (const auto& [cell, spots] : earlier_) {
        Patch& patch = patch_for(cell);
        patch.covers.at(layer).add(spots, true);
        refresh(cell, patch);
    }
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
