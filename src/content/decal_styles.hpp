#pragma once

#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "content/asset_folders.hpp"
#include "content/named_list.hpp"
#include "content/surface.hpp"
#include <filesystem>

namespace kladfall {

enum class DecalType : std::uint8_t {
    bullet_hole,
    scorch,
    blood,
    footprint,
    tyre_track,
    crack,
    custom,
    score,
    fissure
};
inline constexpr std::array<std::string_view, 9> decal_type_names{
    "bullet_hole", "scorch", "blood", "footprint", "tyre_track",
    "crack",       "custom", "score", "fissure"};

enum class DecalMaterialId : std::uint32_t {};

struct DecalMaterial {
    std::string name;
    std::string texture;
    float opacity = 1;
    std::string relief; ///< a height map, or ""
    std::string gloss;  ///< glints, or ""
    bool show_relief = true;
    bool show_gloss = true;
    int variants = 1; ///< pictures side by side in each of its images, of which a mark shows one

    bool operator==(const DecalMaterial&) const = default;
};

inline constexpr Range<float> decal_half_widths{0.01F, 4}; ///< tiles

/// How one type of mark looks on one surface.
struct DecalMapping {
    Surface surface = Surface::plain;
    DecalType type = DecalType::custom;
    DecalMaterialId material{};
    Range<float> half_width{0.1F, 0.2F}; ///< tiles
    Range<float> rotation{0, 360};       ///< degrees

    bool operator==(const DecalMapping&) const = default;
};

struct DecalStyles {
    NamedList<DecalMaterialId, DecalMaterial> materials;
    std::vector<DecalMapping> mappings;
    Surfaces surfaces = built_in_surfaces();

    bool operator==(const DecalStyles&) const = default;

    /// Falls back to the surface that it is like, and then to the default one. Null if none has
    /// one.
    [[nodiscard]] const DecalMapping* find(Surface surface, DecalType type) const;
};

/// `base` gives the surfaces, and for a pack the styles that it adds to.
[[nodiscard]] Parsed<DecalStyles> parse_decal_styles(std::string_view bytes, std::string file,
                                                     const AssetFolders& assets,
                                                     const DecalStyles& base = {});

} // namespace kladfall
