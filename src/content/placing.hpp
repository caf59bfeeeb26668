#pragma once

#include "content/level.hpp"

namespace kladfall {

/// px: a block turned by a right angle still fits its cell.
inline constexpr float placing_slack = 0.25F;

/// Why a level cannot have this block, if it cannot.
[[nodiscard]] std::optional<std::string> fault_in_placing(const BlockSpec& block,
                                                          const Grid<Tile>& tiles);

} // namespace kladfall
