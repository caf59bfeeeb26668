#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace kladfall {

/// What a thing is like to mark: it picks the look of a decal.
enum class Surface : std::uint8_t {
    plain,
    concrete,
    metal,
    wood,
    glass,
    dirt,
    flesh,
    water,
    foliage
};

inline constexpr std::array<std::string_view, 9> surface_names{
    "default", "concrete", "metal", "wood", "glass", "dirt", "flesh", "water", "foliage"};

} // namespace kladfall
