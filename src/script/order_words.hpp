#pragma once

#include "script/words.hpp"
#include "sim/inputs.hpp"

namespace kladfall {

// Orders as text. Each reader starts after the verb.

/// `MATERIAL SHAPE SIZE X Y [ANGLE]`
[[nodiscard]] order::Place read_place(Words& words);
/// `X Y [FORCE]`
[[nodiscard]] order::Destroy read_destroy(Words& words);
/// `X Y X Y`
[[nodiscard]] order::Bond read_bond(Words& words);
/// `X Y` for a hinge, and `X Y X Y` for a rope or a chain
[[nodiscard]] order::Join read_join(JointKind kind, Words& words);
/// `X Y`
[[nodiscard]] Pixels read_pixels(Words& words);

/// With its verb.
[[nodiscard]] std::string order_words(const Order& order);

} // namespace kladfall
