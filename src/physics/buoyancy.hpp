#pragma once

#include "physics/body.hpp"
#include "physics/terrain.hpp"

namespace kladfall {

inline constexpr float gravity = 20 * tile_size; ///< px/s²

/// kg for one tile of area. Wood, at 20, then floats with its top level with the bank.
inline constexpr float water_density = 25;

inline constexpr float water_drag = 6; ///< the share of its speed that a sunken body loses a second

/// The water's lift on this many px² of a body, as a share of the body's weight.
[[nodiscard]] inline float lift_of(float wet_area, float mass) {
    constexpr float most = 3; // a feather-light block would shoot out of the water
    return std::min(water_density * wet_area / (tile_size * tile_size) / mass, most);
}

/// The body's motion after one tick of the water's lift and drag. Absent if it is dry.
[[nodiscard]] std::optional<Motion> afloat(const Body& body, const Terrain& terrain);

} // namespace kladfall
