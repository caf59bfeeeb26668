#pragma once

#include "support/program.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {

/// A map of 12x8 cells with a floor, a runner at [0, 6] and an exit at [11, 6]. Each field is XML
/// to put into it. The game's tileset has the ids from 1, and the test's own those from 101.
struct TestMap {
    std::string properties;
    std::string tileset_attributes = "tilewidth='32' tileheight='32'";
    std::string tileset;
    std::vector<std::pair<Cell, std::uint32_t>> cells; ///< of a second tile layer
    std::string layer_attributes;                      ///< of that layer
    std::string objects;
    std::string object_layer_attributes;
    std::string layers; ///< on top

    [[nodiscard]] std::string xml() const;
};

// Global ids in the game's tileset.
namespace gid {
inline constexpr std::uint32_t wall = 1;
inline constexpr std::uint32_t bridge = 4;
inline constexpr std::uint32_t door_left = 9;
inline constexpr std::uint32_t plate = 12;
inline constexpr std::uint32_t shutter = 13;
inline constexpr std::uint32_t runner = 14;
inline constexpr std::uint32_t gbot = 16;
inline constexpr std::uint32_t crate = 19;
inline constexpr std::uint32_t barrel = 24;
inline constexpr std::uint32_t own = 101;
inline constexpr std::uint32_t horizontal = 0x80000000U;
inline constexpr std::uint32_t vertical = 0x40000000U;
inline constexpr std::uint32_t diagonal = 0x20000000U;
} // namespace gid

/// `<properties>` with one property.
[[nodiscard]] std::string xml_property(std::string_view name, std::string_view value,
                                       std::string_view type = "string");
/// The tile with the global id `gid::own`.
[[nodiscard]] std::string xml_tile(char letter, std::string_view attributes = "",
                                   std::string_view inside = "");
/// Object 7, at the corner of the cell [4, 3].
[[nodiscard]] std::string xml_object(std::string_view attributes, std::string_view inside = "");

/// `text` must hold `from`.
[[nodiscard]] std::string swapped(std::string text, const std::string& from, const std::string& to);

[[nodiscard]] Parsed<LevelFile> load_any(const std::string& path);
[[nodiscard]] Parsed<LevelFile> load_map(const std::string& text,
                                         const std::string& name = "map.tmx");
/// It must come without any message.
[[nodiscard]] Level faultless_level(const Parsed<LevelFile>& read);

/// Puts the game's tileset and its picture into the folder, for the real Tiled.
void add_game_tileset(const Scratch& scratch);
/// Runs one of Tiled's programs in the folder. It must succeed.
void run_tiled(const Scratch& scratch, const std::string& command);
/// By the real Tiled, whose output's ending picks the format.
void resave(const Scratch& scratch, const std::string& from, const std::string& to,
            const std::string& options = "");

} // namespace kladfall
