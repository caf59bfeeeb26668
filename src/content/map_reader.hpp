#pragma once

#include "content/level.hpp"

namespace kladfall {

/// The text of a level's `map`, and where in the file its first character is.
struct MapText {
    std::string_view text;
    TextPosition start;
    bool follows_file_lines = true; ///< false if its line breaks were written as escapes
};

/// Fills in the level's tiles and all else that the map's characters place.
void read_map(const MapText& map, const Materials& materials, Level& level, Report& report);

} // namespace kladfall
