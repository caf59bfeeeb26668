#pragma once

#include "base/colour.hpp"
#include "base/diagnostic.hpp"
#include "base/units.hpp"
#include "content/asset_folders.hpp"
#include "content/destructible.hpp"
#include "content/named_list.hpp"
#include "content/surface.hpp"

namespace kladfall {

enum class MaterialId : std::uint32_t {};

enum class SplitStyle : std::uint8_t { quad, halves, triangles, shards };
inline constexpr std::array<std::string_view, 4> split_style_names{"quad", "halves", "triangles",
                                                                   "shards"};

struct Blast {
    float radius = 3.5F * tile_size; ///< px
    float max_damage = 800;
    float impulse = 900; ///< kg·m/s, on a block of one tile at its centre

    /// The share of it that reaches this far.
    [[nodiscard]] float falloff(float distance) const {
        return std::max(1 - distance / radius, 0.0F);
    }
};

/// A thing with a shape and a picture of its own. It always bears, and leaves debris in place of
/// children.
struct Prop {
    Vec2 size{tile_size, tile_size}; ///< px
    bool round = false;
    bool tracks = false;
    std::optional<Blast> blast;
    Tick fuse = 0; ///< from losing its last health to its end
};

/// What a block is made of, or a kind of prop. docs/data.md describes each field.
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
    SplitStyle split = SplitStyle::quad;
    Destructible destructible; ///< of one tile, or of the prop
    std::optional<Prop> prop;
    std::string texture;
    std::string wear; ///< the pictures of its damage stages
    Colour dust;
    std::string hit_sound;
    std::string break_sound;

    /// For a block of this many px².
    [[nodiscard]] Destructible destructible_of(float area) const {
        return prop ? destructible : destructible.scaled(area / (tile_size * tile_size));
    }
};

/// The least sizes of a material's two sheets, whose layouts docs/pictures.md gives.
inline constexpr Pixels texture_sheet{512, 384};
inline constexpr Pixels wear_sheet{384, 128};

struct Materials : NamedList<MaterialId, Material> {
    Surfaces surfaces = built_in_surfaces();
};

/// A pack's file adds to `base`, and replaces its entries by name. So do the other data files.
[[nodiscard]] Parsed<Materials> parse_materials(std::string_view bytes, std::string file,
                                                const AssetFolders& assets,
                                                const Patterns& patterns,
                                                const Materials& base = {});

} // namespace kladfall
