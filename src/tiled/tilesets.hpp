#pragma once

#include "tiled/document.hpp"
#include "tiled/tiled.hpp"
#include <map>

namespace kladfall {

/// Tells which letter of a level each tile id of a map stands for: its tile's `letter` property.
class Tilesets {
public:
    Tilesets(const TiledNode& map, const TilesetLoader& load);

    /// Whatever its flip bits. It is `.` for none, and also, with one report for each tileset, for
    /// a tile that has no letter.
    char letter_of(std::uint32_t id, TextPosition place, Report& report);

private:
    struct Set {
        std::string name;
        std::string fault; ///< why it could not be read
        std::map<double, char> letters;
        bool reported = false;
    };

    std::map<double, Set> sets_; ///< by their first ids
};

} // namespace kladfall
