#pragma once

#include "sim/world.hpp"

namespace kladfall {

// Questions about where GBot could fly, for those who steer it. The rules ask none of them.

enum class Grinding : std::uint8_t { allowed, none };

/// Whether a straight flight is free. With a `margin`, it must clear everything by that many px.
[[nodiscard]] bool can_fly(const World& world, Vec2 from, Vec2 to, Grinding grinding,
                           float margin = 0);

/// The cells by which GBot reaches `goal`, the last one first: straight there if it can, else the
/// shortest way round. If there is no way, they lead to the nearest cell to `goal` that has one.
[[nodiscard]] std::vector<Cell> flight_path(const World& world, const Gbot& gbot, Cell goal,
                                            Grinding grinding);

} // namespace kladfall
