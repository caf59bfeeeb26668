#pragma once

#include "effects/rubble/lattice.hpp"
#include "physics/space.hpp"

#include <functional>
#include <map>
#include <optional>

namespace kladfall {

/// Marks the spots of the lattice that bearing blocks cover.
class BlockCovers {
public:
    /// Is given the place of a block that has moved or gone.
    using Left = std::function<void(const Polygon& place)>;

    /// Brings the lattice up to date with the blocks, and gives those that have come or moved.
    std::vector<const Body*> follow(const Space& bearing, Lattice& lattice, const Left& left);

    /// For when the blocks are those of another world, as after a rewind.
    void distrust() { revision_.reset(); }

private:
    struct Covered {
        Polygon shape;
        Footprint footprint;
    };

    /// False if the block still lies where it was covered.
    static bool bring_up_to_date(Covered& covered, const Body& block, Lattice& lattice,
                                 const Left& left);

    std::map<BodyId, Covered> covers_;
    std::optional<std::uint32_t>
        revision_; ///< of the space, when all its blocks were last compared
};

} // namespace kladfall
