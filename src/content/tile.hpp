#pragma once

#include "content/surface.hpp"

namespace kladfall {

/// Append only: the state hash, and so every replay, depends on these numbers.
enum class Tile : std::uint8_t {
    empty,
    wall,
    brick,
    ladder,
    bridge,
    water,
    chest,
    key_chest,
    gate,
    door_left,
    door_right,
    exit,
    plate,
    shutter,
};

/// What a cell is to a block. A solid cell stops walkers and shots too.
enum class Ground : std::uint8_t {
    open,
    solid,
    ledge, ///< carries what lands on its top, and stops nothing else
    water,
};

/// What a cell that is not solid is to a walker. sim/actors/cell_moves.hpp has the rules.
enum class Footing : std::uint8_t { none, bridge, ladder, drowning };

/// What opens a tile. `left` and `right` mean a runner who walks that way.
enum class Opener : std::uint8_t { none, shots, touch, key, left, right, plate };

struct TileInfo {
    char letter = '.'; ///< in a map
    std::string_view name;
    Ground ground = Ground::open; ///< until it opens
    Footing footing = Footing::none;
    Opener opener = Opener::none;
    Surface surface = Surface::plain;
};

/// One row for each `Tile`, in the same order.
inline constexpr auto tile_table = std::to_array<TileInfo>({
    {'.', "empty", Ground::open, Footing::none, Opener::none, Surface::plain},
    {'#', "wall", Ground::solid, Footing::none, Opener::none, Surface::concrete},
    {'B', "brick", Ground::solid, Footing::none, Opener::shots, Surface::concrete},
    {'H', "ladder", Ground::open, Footing::ladder, Opener::none, Surface::wood},
    {'=', "bridge", Ground::ledge, Footing::bridge, Opener::none, Surface::wood},
    {'~', "water", Ground::water, Footing::drowning, Opener::none, Surface::water},
    {'$', "chest", Ground::open, Footing::none, Opener::touch, Surface::wood},
    {'K', "key chest", Ground::open, Footing::none, Opener::touch, Surface::wood},
    {'G', "gate", Ground::solid, Footing::none, Opener::key, Surface::metal},
    {'<', "leftward door", Ground::solid, Footing::none, Opener::left, Surface::wood},
    {'>', "rightward door", Ground::solid, Footing::none, Opener::right, Surface::wood},
    {'E', "exit", Ground::open, Footing::none, Opener::none, Surface::plain},
    {'_', "plate", Ground::open, Footing::none, Opener::none, Surface::metal},
    {'|', "shutter", Ground::solid, Footing::none, Opener::plate, Surface::metal},
});

constexpr const TileInfo& info_of(Tile tile) {
    return tile_table[static_cast<std::size_t>(tile)];
}

constexpr bool is_door(Tile tile) {
    const Opener opener = info_of(tile).opener;
    return opener == Opener::key || opener == Opener::left || opener == Opener::right;
}

constexpr bool is_chest(Tile tile) {
    return info_of(tile).opener == Opener::touch;
}

constexpr bool starts_solid(Tile tile) {
    return info_of(tile).ground == Ground::solid;
}

constexpr bool never_opens(Tile tile) {
    return starts_solid(tile) && info_of(tile).opener == Opener::none;
}

} // namespace kladfall
