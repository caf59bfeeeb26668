#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"

namespace kladfall {

/// The text of a level's `map`, and where in the file its first character is.
struct MapText {
    std::string_view text;
    TextPosition start;
    bool follows_file_lines = true; ///< false if its line breaks were written as escapes
};

/// Finds where the map's own text starts, past its opening quotes.
[[nodiscard]] MapText locate_map(std::string_view map, TextPosition quote,
                                 std::string_view file_text);

struct MapRow {
    std::string_view text;
    TextPosition start;
};

/// The rows, without the blank lines around them, their trailing blanks and their common indent.
[[nodiscard]] std::vector<MapRow> bare_rows(const MapText& map);

/// Fills in the level's tiles and all else that the map's characters place.
void read_map(const MapText& map, const Catalog& catalog, Level& level, Report& report);

} // namespace kladfall
