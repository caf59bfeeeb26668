#pragma once

#include "sim/world.hpp"

namespace kladfall {

/// The cells by which GBot reaches `goal`, the goal first: straight there if nothing that stops
/// it is in the way, else the shortest way round. Empty if there is none.
[[nodiscard]] std::vector<Cell> flight_path(const World& world, const Gbot& gbot, Cell goal);

} // namespace kladfall
