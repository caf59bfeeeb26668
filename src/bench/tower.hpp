#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"
#include "sim/inputs.hpp"

#include <optional>

namespace kladfall {

/// The scene of `bench topple`: a bonded tower of 1,024 tiles, which GBot notches until it falls.
struct Tower {
    static constexpr Cell map{96, 68};
    static constexpr CellRange cells{{72, map.y - 65}, {87, map.y - 2}};
    static constexpr CellRange notch{{72, map.y - 7}, {81, map.y - 2}};
    static constexpr Tick ticks = 16 * Tick{ticks_per_second};

    [[nodiscard]] static Level level(const Catalog& catalog) {
        Level level{.title = "topple",
                    .mode = Mode::sandbox,
                    .tiles = {map.x, map.y},
                    .gbot = notch.first.beside(-1)};
        for (int x = 0; x < map.x; ++x) {
            level.tiles[{x, map.y - 1}] = Tile::wall;
        }
        for (const Cell cell : cells) {
            level.blocks.push_back(BlockSpec::square(
                cell.corner(), tile_size, catalog.materials.find("stone").value_or(MaterialId{})));
            level.blocks.back().bond = BondId{};
        }
        return level;
    }

    /// GBot goes down and up the notch's columns, and then out of the way. Absent at the end.
    [[nodiscard]] static std::optional<Inputs> inputs_at(Tick tick) {
        constexpr int rows = notch.last.y - notch.first.y + 1;
        constexpr int columns = notch.last.x - notch.first.x + 1;
        constexpr int ticks_a_tile = 2;
        constexpr int speed = tile_px / ticks_a_tile;
        const Tick tile = tick / ticks_a_tile;
        if (tile >= Tick{rows} * columns) {
            return tick < ticks ? std::optional(Inputs{}) : std::nullopt;
        }
        const int down = tile / rows % 2 == 0 ? speed : -speed;
        return Inputs{.gbots = {tile % rows == 0 ? Pixels{speed, 0} : Pixels{0, down}}};
    }
};

} // namespace kladfall
