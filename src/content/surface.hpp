#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "content/named_list.hpp"

namespace kladfall {

/// What a thing is like to mark: it picks the look of a decal. Data files add more after these.
enum class Surface : std::uint32_t { // NOLINT(performance-enum-size)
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

struct SurfaceKind {
    std::string name;
    Surface like = Surface::plain; ///< whose marks and chips it has, where it has none of its own

    bool operator==(const SurfaceKind&) const = default;
};

using Surfaces = NamedList<Surface, SurfaceKind>;

[[nodiscard]] inline Surfaces built_in_surfaces() {
    Surfaces all;
    for (const std::string_view name : surface_names) {
        all.put({std::string(name), static_cast<Surface>(all.entries.size())});
    }
    return all;
}

} // namespace kladfall
