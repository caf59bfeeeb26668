#pragma once

#include "content/level.hpp"

namespace kladfall {

struct World;

/// A link in play: its plates, and the shutters that stand open while it is on.
struct Circuit {
    struct Plate {
        Cell cell;
        bool pressed = false;
    };

    explicit Circuit(const Link& link);

    [[nodiscard]] bool is_held() const;
    /// Ticks for which a timed link that has been let go is still on, or else 0.
    [[nodiscard]] Tick time_left(Tick now) const;
    [[nodiscard]] bool is_on(Tick now) const {
        return is_held() || time_left(now) > 0 || (latch && released_at);
    }

    std::vector<Plate> plates;
    std::vector<Cell> shutters;
    Tick hold = 0;
    bool latch = false;
    std::optional<Tick> released_at; ///< kept only if it has a hold or a latch
    bool open = false;
    std::optional<Tick> moved_at; ///< when they last opened or closed
};

/// Shutters crush nothing: they wait to close until no actor and no block is in their way.
void step_circuit(World& world, Circuit& circuit);

} // namespace kladfall
