#pragma once

#include "script/script.hpp"
#include "sim/world.hpp"

namespace kladfall {

[[nodiscard]] std::string_view outcome_name(Outcome outcome);

/// Nothing if the expectation holds, else what is so instead.
[[nodiscard]] std::optional<std::string> unmet(const script::Expect& expect, const World& world,
                                               std::size_t player);

} // namespace kladfall
