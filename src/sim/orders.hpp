#pragma once

#include "sim/inputs.hpp"

namespace kladfall {

struct World;

[[nodiscard]] BlockSpec spec_of(const order::Place& place, MaterialId id, const Material& material);

/// Why an order would do nothing, if it would.
[[nodiscard]] std::optional<std::string> refusal(const World& world, const Order& order);

/// Outside the sandbox, an order that does something marks the world as tampered with.
void execute_order(World& world, const Order& order);

} // namespace kladfall
