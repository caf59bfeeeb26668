#pragma once

#include "effects/rubble/store.hpp"
#include "physics/space.hpp"

#include <unordered_map>

namespace kladfall {

/// Copies of bearing blocks and lodged grains in the lumps' Box2D world. They push lumps and are
/// not pushed back. Only those near a tumbling lump are copied.
class StandIns {
public:
    /// Makes sure that all in `area` has a stand-in for the next step.
    /// `ticks_ahead` is 1 if the bearing blocks have not made that step yet, and else 0.
    void require(Rect area, Space& rubble, const Space& bearing, const RubbleStore& store,
                 float ticks_ahead);
    /// After `require`: removes those that are gone or long unneeded, and moves the rest.
    void update(Space& rubble, const Space& bearing, const RubbleStore& store, float ticks_ahead);

    /// Ticks for which a stand-in outlasts the need for it, as making one costs more than keeping
    /// it.
    static constexpr std::uint32_t linger = 12;

private:
    struct Block {
        BodyId body{};
        std::uint32_t needed_at = 0;
    };
    struct Peg {
        PegId peg{};
        Spot spot;
        std::uint32_t needed_at = 0;
    };

    std::map<BodyId, Block> blocks_;
    std::unordered_map<RubbleId, Peg> pegs_;
};

} // namespace kladfall
