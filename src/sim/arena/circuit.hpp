#pragma once

#include "content/level.hpp"

namespace kladfall {

struct World;

/// A link in play: its plates, and the shutters that stand open while any of them is held down.
struct Circuit {
    struct Plate {
        Cell cell;
        bool pressed = false;
    };

    explicit Circuit(const Link& link);

    std::vector<Plate> plates;
    std::vector<Cell> shutters;
    bool open = false;
    std::optional<Tick> moved_at; ///< when they last opened or closed
};

/// Shutters crush nothing: they wait to close until no actor and no block is in their way.
void step_circuit(World& world, Circuit& circuit);

} // namespace kladfall
