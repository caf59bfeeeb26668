#pragma once

#include "tiled/linked_files.hpp"
#include "tiled/subject.hpp"
#include <map>

namespace kladfall {

// The top bits of a global tile id. The fourth turns hexagons, and Tiled ignores it on other maps.
inline constexpr std::uint32_t flipped_horizontally = 0x80000000U;
inline constexpr std::uint32_t flipped_vertically = 0x40000000U;
inline constexpr std::uint32_t flipped_diagonally = 0x20000000U;
inline constexpr std::uint32_t flip_bits = 0xf0000000U;

/// How Tiled draws the tiles of one tileset.
struct TileStyle {
    Vec2 anchor{0, 1};          ///< a tile object's origin, in fractions of its size
    Vec2 offset;                ///< px, at the tile's own size
    bool drawn_to_grid = false; ///< on a tile layer, at the map's tile size and not its own
    bool keeps_aspect = false;
};

/// A tile of a tileset.
struct TileType {
    std::string name; ///< for messages
    std::string class_name;
    Draft::Entry properties; ///< with its `letter`
    Vec2 size;               ///< px of the map
    TileStyle style;
};

/// The letter that these properties give, in capitals.
[[nodiscard]] std::optional<char> letter_in(const Draft::Entry& properties);

/// Finds tiles by their ids. A tileset or a tile is checked when it is first used, so one that the
/// map does not use cannot spoil it.
class Tilesets {
public:
    Tilesets(const TiledNode& map, LinkedFiles& files, Report& report);

    /// By its global id, without flip bits. Null, with a report, unless it has a letter.
    [[nodiscard]] const TileType* find(std::uint32_t id, const TiledSubject& user);
    /// The same, by its id within the tileset in the file `source`.
    [[nodiscard]] const TileType* find_in(const std::string& source, double id,
                                          const TiledSubject& user);

private:
    struct Set {
        std::string name;
        std::string source;
        const TiledNode* node = nullptr;
        bool opened = false;
        std::string fault; ///< why it has no tiles
        bool reported = false;
        TileStyle style;
        std::map<double, const TiledNode*> nodes;
        std::map<double, TileType> tiles; ///< those that have been used
    };

    void open(Set& set, const TiledSubject& user);
    const TileType* tile_of(Set& set, double id, const TiledSubject& user);

    LinkedFiles* files_;
    Vec2 grid_;
    std::map<double, Set> sets_;               ///< by their first ids
    std::map<std::string, Set> template_sets_; ///< by their files
};

} // namespace kladfall
