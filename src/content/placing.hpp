#pragma once

#include "content/level.hpp"

namespace kladfall {

/// px: a block turned by a right angle still fits its cell.
inline constexpr float placing_slack = 0.25F;

/// Why a level cannot have this block, if it cannot.
[[nodiscard]] std::optional<std::string> fault_in_placing(const BlockSpec& block,
                                                          const Grid<Tile>& tiles);

/// Adds up how much block lies in each cell. Box2D's cost grows with the cube of a pile-up.
class Crowding {
public:
    static constexpr int most_layers = 32;

    explicit Crowding(const Grid<Tile>& tiles) : covered_(tiles.width(), tiles.height()) {}

    /// Adds a block, and gives the fault if it is one too many for its place.
    [[nodiscard]] std::optional<std::string> add(const BlockSpec& block);

private:
    Grid<float> covered_; ///< px²
};

} // namespace kladfall
