#pragma once

#include "sim/blocks/ropes.hpp"
#include "sim/world.hpp"

#include <map>
#include <vector>

namespace kladfall {

/// How ropes and chains sway, and how the two halves of one dangle after it has parted.
class Ropes {
public:
    /// One half of a parted rope, from the end that it is tied by.
    struct Strand {
        static constexpr Tick lifetime = 6 * Tick{ticks_per_second};

        JointKind kind = JointKind::rope;
        Attachment tie;
        float spacing = 0; ///< px between its points
        std::vector<Vec2> points;
        std::vector<Vec2> previous;
        Tick age = 0;
    };

    void step(const World& world);

    /// As `sag_of`, but its middle lags behind its ends.
    [[nodiscard]] Vec2 sag(JointId id) const;
    [[nodiscard]] const std::vector<Strand>& strands() const { return strands_; }

private:
    struct Belly {
        Joint joint;
        Vec2 place; ///< in the arena
        Vec2 velocity;
        Vec2 sag;
    };

    void part(const event::JointSnapped& snapped, const Belly& belly);

    std::map<JointId, Belly> bellies_;
    std::vector<Strand> strands_;
};

} // namespace kladfall
