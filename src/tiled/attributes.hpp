#pragma once

#include "tiled/document.hpp"
#include "tiled/subject.hpp"
#include <span>

namespace kladfall {

enum class TiledElement : std::uint8_t { map, tileset, tile, layer, chunk, object, point };

/// px or cells. No coordinate or size in a map may reach it, so sums of them still fit an int.
inline constexpr float farthest_coordinate = 1e6F;

/// Compares an element with Tiled's format reference. Warns of each attribute that the reference
/// does not have, and refuses each value of the wrong type. Gives whether the element can be read.
[[nodiscard]] bool check_attributes(const TiledNode& node, TiledElement element,
                                    const TiledSubject& subject);

/// The index of an attribute's value among `choices`. The first is the default.
[[nodiscard]] std::size_t choice_in(const TiledNode& node, const char* key,
                                    std::span<const std::string_view> choices,
                                    const TiledSubject& subject);

} // namespace kladfall
