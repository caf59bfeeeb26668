#pragma once

#include "base/diagnostic.hpp"
#include <nlohmann/json.hpp>

namespace kladfall {

// For this folder only. Tiled's XML and JSON files say the same things, so both are read into the
// shape of the JSON one, and written from it.

using TiledNode = nlohmann::json;

inline constexpr int deepest_tiled_nesting = 100;

/// A map, a tileset or a template, from decoded text in either format. Each object gets its "line".
[[nodiscard]] std::optional<TiledNode> parse_tiled(std::string_view text, Report& report);
[[nodiscard]] std::optional<TiledNode> parse_tiled_xml(std::string_view text, Report& report);
[[nodiscard]] std::optional<TiledNode> parse_tiled_json(std::string_view text, Report& report);
[[nodiscard]] std::string tiled_xml(const TiledNode& map);

/// The finite number that the text spells, or else the text.
[[nodiscard]] TiledNode number_or_text(std::string_view text);

// These give the default for whatever is absent or of another type.
[[nodiscard]] double number_in(const TiledNode& node, const char* key, double otherwise = 0);
[[nodiscard]] Vec2 point_in(const TiledNode& node, const char* x, const char* y);
[[nodiscard]] std::string text_in(const TiledNode& node, const char* key);
[[nodiscard]] bool flag_in(const TiledNode& node, const char* key);
[[nodiscard]] const TiledNode::array_t& list_in(const TiledNode& node, const char* key);
/// Of an object or a tile. Tiled 1.9 saves it as "class", and the other versions as "type".
[[nodiscard]] std::string class_in(const TiledNode& node);
[[nodiscard]] TextPosition line_of(const TiledNode& node);

} // namespace kladfall
