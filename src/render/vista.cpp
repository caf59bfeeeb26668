#include "render/vista.hpp"

#include "base/random.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

constexpr int life_frames = 8;

Rect open_air(const Level& level) {
    return {{}, Cell{level.tiles.width(), std::min(level.horizon, level.tiles.height())}.corner()};
}

void draw_behind_walls(const Brush& brush, const Level& level, const Sprite& sprite, Vec2 corner,
                       bool mirrored) {
    const Rect whole = Rect::sized(corner, sprite.size());
    for (const Cell cell : level.tiles.cells_in(whole)) {
        const Rect part{cell.rect().nearest_to(whole.min), cell.rect().nearest_to(whole.max)};
        const Pixels size = Pixels::nearest(part.size());
        const Pixels from =
            Pixels::nearest({mirrored ? whole.max.x - part.max.x : part.min.x - whole.min.x,
                             part.min.y - whole.min.y});
        if (level.tiles[cell] != Tile::wall && cell.y < level.horizon && size.x > 0 && size.y > 0) {
            brush.draw({sprite.image,
                        {sprite.source.x + from.x, sprite.source.y + from.y, size.x, size.y}},
                       part.min, {.mirrored = mirrored});
        }
    }
}

} // namespace

void paint_vista(const Brush& brush, const Game& game) {
    const Rect air = open_air(game.level);
    const Raster& picture = brush.images.raster(game.catalog->themes[game.level.theme].vista);
    const Pixels from = Pixels::nearest(brush.corner - Vec2{air.centre().x, air.max.y});
    const int period = 2 * picture.width;
    for (int y = 0; y < std::min(brush.target.height, -from.y); ++y) {
        const int row = std::max(from.y + y + picture.height, 0);
        for (int x = 0; x < brush.target.width; ++x) {
            const int column = ((from.x + x + picture.width / 2) % period + period) % period;
            Colour& pixel = brush.target.at(x, y);
            pixel = picture.at(std::min(column, period - 1 - column), row);
            pixel.a = 255;
        }
    }
}

void draw_vista_life(const Brush& brush, const Game& game, Tick clock) {
    const Level& level = game.level;
    const Vec2 air = open_air(level).size();
    const std::string_view sheet = game.catalog->themes[level.theme].life;
    const int cells =
        game.settings.high_contrast ? 0 : floor_to_int(air.x * air.y / (tile_size * tile_size));
    const auto time = static_cast<float>(clock % (Tick{3600} * ticks_per_second));
    // Each is seeded by its number alone. One in six is a flier.
    for (int number = 0; number < cells / 36; ++number) {
        Random rng(number);
        const bool flies = number % 6 == 0;
        const float speed = (flies ? rng.between(0.4F, 0.9F) : rng.between(0.05F, 0.2F));
        const float course = air.x + (flies ? 12 : 2) * tile_size;
        const float along = std::fmod(rng.between(0, course) + speed * time, course) - tile_size;
        const bool leftward = rng.chance(0.5F);
        const float sway = std::sin(time * rng.between(0.005F, 0.015F)) * tile_size / 2;
        const Vec2 corner = rounded({leftward ? air.x - along : along,
                                     rng.between(0.05F, flies ? 0.55F : 0.9F) * air.y + sway});
        const auto frame = static_cast<int>((clock / 8 + number) % life_frames);
        if (brush.view().grown(tile_size).contains(corner)) {
            draw_behind_walls(brush, level, Sprite::cell(sheet, frame, flies ? 0 : 1), corner,
                              leftward);
        }
    }
}

} // namespace kladfall
