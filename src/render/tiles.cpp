#include "render/sprites.hpp"

#include "render/backdrop.hpp"
#include "render/sheets.hpp"

namespace kladfall {
namespace {

CellRange cells_in_view(const Brush& brush, const Arena& arena) {
    return arena.tiles().cells_in(brush.view().grown(tile_size));
}

int frame_of(Tick clock, int ticks_a_frame) {
    return static_cast<int>(clock / ticks_a_frame % 1024);
}

void draw_regrowing(const Brush& brush, const Brick& brick, int stage, const Game& game) {
    brush.draw(sheet::regrowing_brick(stage), brick.cell.corner());
    const Tick left = brick.closes_in(game.world.tick).value_or(0);
    const Tick period = left > Brick::warning_ticks / 2 ? 30 : 20; // at most three flashes a second
    const bool lit = (Brick::warning_ticks - left) % period < period / 2 || !game.settings.flashes;
    if (left <= Brick::warning_ticks && lit) {
        brush.draw(sheet::brick_flash, brick.cell.corner(), {.tint = {255, 225, 190, 170}});
    }
}

void draw_brick(const Brush& brush, const Brick& brick, const Game& game) {
    if (const std::optional<int> stage = brick.regrow_stage(game.world.tick)) {
        draw_regrowing(brush, brick, *stage, game);
        return;
    }
    // A damaged brick still carries and blocks actors over its whole cell, so its socket shows.
    if (brick.damaged_left + brick.damaged_right > 0) {
        brush.draw(sheet::regrowing_brick(0), brick.cell.corner());
    }
    for (int quarter = 0; quarter < Brick::quarter_count; ++quarter) {
        if (!brick.intact(quarter)) {
            continue;
        }
        const Vec2 corner = brick.quarter_rect(quarter).min;
        Sprite part = sheet::brick;
        part.source.width = static_cast<int>(Brick::quarter_width);
        part.source.x += quarter * part.source.width;
        brush.draw(part, corner);
        if (quarter > 0 && !brick.intact(quarter - 1)) {
            brush.draw(sheet::broken_edge, corner);
        }
        if (quarter < Brick::quarter_count - 1 && !brick.intact(quarter + 1)) {
            brush.draw(sheet::broken_edge, corner, {.mirrored = true});
        }
    }
}

/// 0 while it is shut, then 1 to 3.
int opening_frame(const Game& game, Cell cell, int ticks_a_frame) {
    const std::optional<Tick> since = game.world.arena.openable(cell)->opened_at;
    return since ? 1 + static_cast<int>(
                           std::min<Tick>((game.effects.clock - *since) / ticks_a_frame, 2))
                 : 0;
}

void draw_tile(const Brush& brush, const Game& game, Cell cell) {
    const Arena& arena = game.world.arena;
    const Vec2 corner = cell.corner();
    const Tile tile = arena.tile(cell);
    // What is made to stand on a floor rests on a bracket in the back wall where it has none.
    const Ground floor = ground_at(arena.terrain(), cell.below());
    if ((is_chest(tile) || tile == Tile::plate) && floor != Ground::solid &&
        floor != Ground::ledge) {
        brush.draw(sheet::wall_bracket, cell.below().corner());
    }
    switch (tile) {
    case Tile::empty:
    case Tile::wall:
    case Tile::water:
    case Tile::plate:
    case Tile::shutter: break;
    case Tile::brick: draw_brick(brush, *arena.brick(cell), game); break;
    case Tile::ladder: brush.draw(sheet::ladder(!arena.ladder(cell.above())), corner); break;
    case Tile::bridge:
        brush.draw(
            sheet::bridge(arena.tile(cell.beside(-1)) == tile, arena.tile(cell.beside(1)) == tile),
            corner);
        break;
    case Tile::chest:
    case Tile::key_chest: brush.draw(sheet::chest(opening_frame(game, cell, 9)), corner); break;
    case Tile::gate: brush.draw(sheet::gate(opening_frame(game, cell, 4)), corner); break;
    case Tile::door_left:
    case Tile::door_right:
        brush.draw(sheet::door(opening_frame(game, cell, 3)), corner,
                   {.mirrored = tile == Tile::door_left});
        break;
    case Tile::exit:
        if (game.world.boss() != nullptr) {
            brush.draw(sheet::exit(0), corner, {Colour{}.dimmed(0.4F)});
            brush.draw_centred(sheet::icon(sheet::SmallIcon::boss), cell.centre());
            break;
        }
        draw_glow(brush, cell.centre(), 64, {200, 230, 255, 80});
        brush.draw(sheet::exit(frame_of(game.effects.ambient_clock(), 8)), corner);
        break;
    }
}

} // namespace

void draw_tiles(const Brush& brush, const Game& game) {
    for (const Cell cell : cells_in_view(brush, game.world.arena)) {
        draw_tile(brush, game, cell);
    }
}

void draw_water(const Brush& brush, const Game& game, float opacity) {
    const Arena& arena = game.world.arena;
    for (const Cell cell : cells_in_view(brush, arena)) {
        if (arena.tile(cell) == Tile::water) {
            const bool surface = is_surface(arena.terrain(), cell);
            int depth = 0; // it darkens for the first few cells
            while (depth < 5 && arena.tile({cell.x, cell.y - depth - 1}) == Tile::water) {
                ++depth;
            }
            brush.draw(sheet::water(surface, frame_of(game.effects.ambient_clock(), 8)),
                       cell.corner(),
                       {Colour{}.dimmed(1 - 0.08F * static_cast<float>(depth)).faded(opacity)});
        }
    }
}

} // namespace kladfall
