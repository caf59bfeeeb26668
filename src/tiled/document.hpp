#pragma once

#include "base/diagnostic.hpp"
#include <nlohmann/json.hpp>

namespace kladfall {

// For this folder only. Tiled's XML and JSON files say the same things, so both are read into the
// shape of the JSON one, and written from it.

using TiledNode = nlohmann::json;

/// A map or a tileset, from decoded text in either format. Each object gets its "line".
[[nodiscard]] std::optional<TiledNode> parse_tiled(std::string_view text, Report& report);
[[nodiscard]] std::string tiled_xml(const TiledNode& map);

// These give the default for whatever is absent or of another type.
[[nodiscard]] double number_in(const TiledNode& node, const char* key, double otherwise = 0);
[[nodiscard]] std::string text_in(const TiledNode& node, const char* key);
[[nodiscard]] bool flag_in(const TiledNode& node, const char* key);
[[nodiscard]] const TiledNode::array_t& list_in(const TiledNode& node, const char* key);
[[nodiscard]] TextPosition line_of(const TiledNode& node);

} // namespace kladfall
