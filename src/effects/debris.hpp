#pragma once

#include "base/random.hpp"
#include "effects/rubble/lattice.hpp"
#include "sim/events.hpp"

#include <deque>

namespace kladfall {

/// The settings of debris. They can be changed while playing.
struct DebrisLimits {
    int capacity = 500;
    float lifetime_multiplier = 1;

    bool operator==(const DebrisLimits&) const = default;
};

/// The short-lived pieces of fracture patterns. They bounce off the arena, blocks and rubble, and
/// disturb none of them.
class Debris {
public:
    struct Scrap {
        const DebrisSpec* spec = nullptr;
        Motion motion;
        Pose previous;
        Tick age = 0;
    };

    /// `patterns` must outlive it.
    Debris(const Patterns& patterns, std::uint64_t seed, DebrisLimits limits)
        : patterns_(&patterns), random_(seed), limits_(limits) {}

    void step(const Lattice& lattice, DebrisLimits limits);
    /// Takes back the pieces of the last `ticks`.
    void rewind(Tick ticks) {
        for (Scrap& scrap : scraps_) {
            scrap.age -= ticks;
        }
        std::erase_if(scraps_, [](const Scrap& scrap) { return scrap.age < 0; });
    }

    void on(const event::Destroyed& thing);

    /// The oldest first.
    [[nodiscard]] const std::deque<Scrap>& live() const { return scraps_; }
    [[nodiscard]] float seconds_left(const Scrap& scrap) const {
        return scrap.spec->lifetime * limits_.lifetime_multiplier - to_seconds(scrap.age);
    }

private:
    void advance(Motion& motion, const Lattice& lattice);
    void drop_excess();

    const Patterns* patterns_;
    Random random_;
    DebrisLimits limits_;
    std::deque<Scrap> scraps_;
};

} // namespace kladfall
