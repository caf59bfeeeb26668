#pragma once

#include "physics/piece.hpp"
#include "sim/inputs.hpp"

namespace kladfall {

struct World;

/// The block that an order would place. An unknown material counts as the first.
[[nodiscard]] Piece piece_of(const order::Place& place, const Materials& materials,
                             RootId root = {});

/// Why an order would do nothing, if it would.
[[nodiscard]] std::optional<std::string> refusal(const World& world, const Order& order);

/// Outside the sandbox, an order that does something marks the world as tampered with.
void execute_order(World& world, const Order& order);

} // namespace kladfall
