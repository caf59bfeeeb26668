#pragma once

#include "physics/body.hpp"
#include "physics/terrain.hpp"

namespace kladfall {

inline constexpr float gravity = 20 * tile_size; ///< px/s²

/// kg for one tile of area. Wood, at 20, then floats with its top level with the bank.
inline constexpr float water_density = 25;

/// The body's motion after one tick of the water's lift and drag. Absent if it is dry.
[[nodiscard]] std::optional<Motion> afloat(const Body& body, const Terrain& terrain);

} // namespace kladfall
