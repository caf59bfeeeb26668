#pragma once

#include "base/colour.hpp"
#include "base/diagnostic.hpp"
#include "content/named_list.hpp"
#include "content/surface.hpp"

namespace kladfall {

enum class MaterialId : std::uint32_t {};

/// What a block is made of. docs/data.md describes each field.
struct Material {
    std::string name;
    float density = 60; ///< kg for one tile of area
    float friction = 0.6F;
    float energy_threshold = 7000; ///< J
    float impact_factor = 1;       ///< scales the energy that it deals to what it strikes
    float grind_cost = 0.25F;      ///< share of GBot's battery, for each bearing block
    bool stops_gbot = false;
    bool anchored = false; ///< stays where it is placed until it is disturbed
    Surface surface = Surface::plain;
    std::string texture;
    Colour dust;
    std::string hit_sound;
    std::string break_sound;
};

using Materials = NamedList<MaterialId, Material>;

[[nodiscard]] Parsed<Materials> parse_materials(std::string_view bytes, std::string file);

} // namespace kladfall
