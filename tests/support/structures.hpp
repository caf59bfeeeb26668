#pragma once

#include "support/arena.hpp"

#include <fmt/format.h>

namespace kladfall {

/// The text of a `[[block]]` of so many cells, which is one bond of tiles.
inline std::string tiles_at(Cell corner, Cell size, std::string_view more = "",
                            std::string_view bond = "one") {
    return fmt::format("[[block]]\nat = [{}, {}]\nsize = [{}, {}]\ngrid = 32\nbond = '{}'\n{}\n",
                       corner.x, corner.y, size.x * tile_px, size.y * tile_px, bond, more);
}

inline std::string joint_at(std::string_view kind, float x, float y, std::string_view more = "") {
    return fmt::format("[[joint]]\nkind = '{}'\nat = [{}, {}]\n{}\n", kind, x, y, more);
}

/// An empty room with a floor, and `last_row` standing on that.
inline std::string room(int width, int height, std::string last_row = "") {
    std::string map;
    for (int y = 0; y < height - 1; ++y) {
        map += std::string(width, '.') + "\n";
    }
    last_row.resize(width, '.');
    return map + last_row + "\n" + std::string(width, '#') + "\n";
}

inline const Space& space_of(const Game& game) {
    return game.world.blocks.space();
}

inline bool is_at_rest(const Game& game) {
    return std::ranges::none_of(space_of(game).bodies(), [](const auto& entry) {
        return entry.second.mobility == Mobility::free && entry.second.awake;
    });
}

/// The first member of the structure that has most.
inline const Body& largest_part(const Game& game) {
    const auto largest =
        std::ranges::max_element(space_of(game).structures(), {},
                                 [](const auto& entry) { return entry.second.sums.bulk().area; });
    return *space_of(game).find(largest->second.members.at(0));
}

} // namespace kladfall
