#pragma once

#include "content/draft.hpp"
#include "tiled/document.hpp"
#include "tiled/subject.hpp"
#include <span>

namespace kladfall {

// For this folder only: Tiled's custom properties, to and from the keys of a draft's entry.

/// The property of a map that carries the level file it was made from, with its comments.
inline constexpr std::string_view source_property = "kladfall_source";

/// Whether a key of a level is something that one draws in Tiled, and so is no property.
[[nodiscard]] bool is_drawn_key(std::string_view key);

/// Each value gets the type that its key takes: a new property in Tiled is a string, so "30" must
/// do for a number.
[[nodiscard]] Draft::Entry read_properties(const TiledNode& node, const TiledSubject& subject,
                                           std::string_view not_drawn = {});

/// All but the keys that `skipped` names.
[[nodiscard]] TiledNode write_properties(const Draft::Entry& entry,
                                         std::span<const std::string_view> skipped = {});

// For the parts of a map on which the game has no use for these. `owner` is such as "a layer".
void warn_of_properties(const TiledNode& node, std::string_view owner, const TiledSubject& subject);
void warn_of_property(std::string_view name, std::string_view owner, const TiledSubject& subject);
void warn_of_class(std::string_view name, std::string_view owner, const TiledSubject& subject);

} // namespace kladfall
