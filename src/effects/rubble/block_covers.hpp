#pragma once

#include "effects/rubble/lattice.hpp"
#include "physics/space.hpp"

namespace kladfall {

/// Marks the spots of the lattice that bearing blocks cover.
class BlockCovers {
public:
    struct Changes {
        std::vector<Polygon> left; ///< the places of those that have moved or gone
        std::vector<const Body*> moved;
    };

    /// Brings the lattice up to date with the blocks.
    Changes follow(const Space& bearing, Lattice& lattice);

private:
    struct Covered {
        Polygon shape;
        Footprint footprint;
    };

    std::map<BodyId, Covered> covers_;
};

} // namespace kladfall
