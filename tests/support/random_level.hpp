#pragma once

#include "content/level.hpp"

namespace kladfall {

/// A small, crowded level with some of everything, the same for the same seed.
Level random_level(std::uint64_t seed);

} // namespace kladfall
