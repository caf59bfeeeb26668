#pragma once

#include "effects/rubble/store.hpp"
#include "physics/space.hpp"

#include <unordered_map>

namespace kladfall {

/// The bearing blocks and the lodged grains as tumbling lumps meet them: they push, and feel
/// nothing back. Only those within a lump's reach are in its Box2D world at all.
class StandIns {
public:
    /// Makes sure that all in `area` has a stand-in for the next step.
    void require(Rect area, Space& rubble, const Space& bearing, const RubbleStore& store);
    /// Then: removes those that are gone or long unneeded, and steers the rest.
    void update(Space& rubble, const Space& bearing, const RubbleStore& store);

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
