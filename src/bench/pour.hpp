#pragma once

#include "game/game.hpp"

namespace kladfall {

/// Boxes of 4 px, dropped at random across a pit from 21 tiles up.
class Pour {
public:
    static constexpr int boxes_a_tick = 10;
    static constexpr float side = 4;
    static constexpr int depth = 21; ///< tiles

    /// The pit is 32 tiles wide, and above 20,000 pieces wider in proportion.
    explicit Pour(int pieces) : width_(std::max(32 * pieces / 20'000, 32)) {}

    [[nodiscard]] Vec2 pit() const { return Cell{width_, depth}.corner(); }
    [[nodiscard]] Level level() const {
        Level level{.mode = Mode::sandbox, .theme = Theme::quarry, .tiles = {width_, depth + 1}};
        for (const Cell cell : CellRange{{0, depth}, {width_ - 1, depth}}) {
            level.tiles[cell] = Tile::wall;
        }
        return level;
    }

    [[nodiscard]] Pose next_place() { return {{random_.between(side, pit().x - side), side / 2}}; }

    void drop_into(Game& game, int boxes) {
        const Materials& materials = game.catalog->materials;
        const MaterialId stone = materials.find("stone").value_or(MaterialId{});
        for (; boxes > 0; --boxes) {
            const Vec2 corner = next_place().position - Vec2{side, side} / 2;
            Piece piece = make_piece(BlockSpec::square(corner, side, stone), materials[stone],
                                     RootId{--root_});
            game.effects.rubble.add(std::move(piece));
        }
    }

private:
    int width_;
    Random random_{0};
    std::uint32_t root_ = UINT32_MAX; ///< counts down, clear of the level's own
};

} // namespace kladfall
