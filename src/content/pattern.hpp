#pragma once

#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "base/vec2.hpp"
#include "content/asset_folders.hpp"
#include "content/named_list.hpp"

#include <array>
#include <filesystem>
#include <string>

namespace kladfall {

enum class PatternId : std::uint32_t {};

enum class ParticleEffect : std::uint8_t {
    none,
    dust,
    chips,
    sparks,
    splinters,
    glints,
    leaves,
    flames
};

inline constexpr std::array<std::string_view, 8> particle_effect_names{
    "none", "dust", "chips", "sparks", "splinters", "glints", "leaves", "flames"};

struct DebrisSpec {
    std::string sprite;
    Vec2 offset;         ///< px, on something the size of a tile
    float mass = 1;      ///< kg
    float lifetime = 10; ///< s
    float scatter = 5;   ///< kg·m/s, along the hit
};

/// A fracture pattern: how breaking looks and sounds. docs/data.md describes each field.
struct Pattern {
    std::string name;
    std::string sound;
    ParticleEffect particles = ParticleEffect::dust;
    Range<int> count; ///< how many of the pieces fly, from the first
    std::vector<DebrisSpec> pieces;
};

using Patterns = NamedList<PatternId, Pattern>;

[[nodiscard]] Parsed<Patterns> parse_patterns(std::string_view bytes, std::string file,
                                              const AssetFolders& assets,
                                              const Patterns& base = {});

} // namespace kladfall
