#pragma once

#include "sim/world.hpp"

namespace kladfall {

/// A world by whole cells, as the planner sees it. Blocks and shutters stay as they now are, and
/// guards and enemies are not there.
class Maze {
public:
    static constexpr int unreachable = 1'000'000;

    /// How the runner can get a block out of a cell.
    enum class Clearing : std::uint8_t { free, by_gbot, by_shots, never };

    explicit Maze(const World& world);

    [[nodiscard]] Tile tile(Cell cell) const { return arena_.tile(cell); }
    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] Clearing clearing(Cell cell) const {
        return clearing_.value_or(cell, Clearing::free);
    }

    [[nodiscard]] bool stands_on_block(Cell cell) const { return on_block_.value_or(cell, 0) != 0; }

    /// For each cell, at least how many ticks it is from any of `goals`, if bricks and doors were
    /// always as the runner needs them.
    [[nodiscard]] Grid<int> distances_to(const std::vector<Cell>& goals,
                                         bool through_gates = true) const;

private:
    [[nodiscard]] bool may_lead(Cell from, Cell to) const;

    Arena arena_;
    Grid<Clearing> clearing_;
    Grid<std::uint8_t> on_block_;
};

/// Rough times, in ticks.
namespace pace {
inline constexpr int run = 10;
inline constexpr int climb = 13;
inline constexpr int fall = 8;
inline constexpr int halt = 14;
inline constexpr int shot = 15;
inline constexpr int clear = 90;
} // namespace pace

} // namespace kladfall
