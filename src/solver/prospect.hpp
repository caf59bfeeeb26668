#pragma once

#include "sim/world.hpp"

namespace kladfall {

enum class Prospect : std::uint8_t {
    unknown,       ///< there may well be a way
    needs_a_death, ///< the exit cannot be reached on this life
    stuck,         ///< the exit cannot be reached at all
};

/// What is certain about a run from here on. Whenever it is in doubt, it gives the milder answer.
/// So it does for a map of over 10,000 cells, whose search would hold up a frame.
[[nodiscard]] Prospect prospect_of(const World& world);

} // namespace kladfall
