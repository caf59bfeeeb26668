#include "render/backdrop.hpp"

#include "base/random.hpp"
#include "render/sheets.hpp"
#include "render/vista.hpp"
#include <algorithm>

namespace kladfall {
namespace {

/// Decoration is seeded by its place alone, so it never changes.
Random dice_at(Cell cell) {
    return Random(static_cast<std::uint64_t>(cell.x) * 7919 +
                  static_cast<std::uint64_t>(cell.y) * 104729);
}

bool all_empty(const Level& level, CellRange cells) {
    for (const Cell cell : cells) {
        if (level.tiles.value_or(cell, Tile::wall) != Tile::empty) {
            return false;
        }
    }
    return true;
}

/// Calls `visit` with the top-left cell of each patch of `size` cells that the view reaches.
template <typename Visit>
void for_each_patch(Rect view, Cell size, Visit visit) {
    const CellRange cells = cells_under(view.grown(5 * tile_size));
    for (const Cell patch :
         CellRange{{std::max(cells.first.x, 0) / size.x, std::max(cells.first.y, 0) / size.y},
                   {cells.last.x / size.x, cells.last.y / size.y}}) {
        visit(Cell{patch.x * size.x, patch.y * size.y});
    }
}

void paint_wall(const Brush& brush, const Level& level, const sheet::ThemeSheet& theme, Cell cell) {
    const auto open = [&](int dx, int dy) {
        return level.tiles.value_or({cell.x + dx, cell.y + dy}, Tile::wall) != Tile::wall;
    };
    brush.tile(theme.wall(), cell.rect());
    const int open_sides =
        (open(0, -1) ? 1 : 0) + (open(1, 0) ? 2 : 0) + (open(0, 1) ? 4 : 0) + (open(-1, 0) ? 8 : 0);
    if (open_sides != 0) {
        brush.draw(theme.wall_edge(open_sides), cell.corner());
    }
    int which = 0;
    for (const Cell diagonal : {Cell{1, -1}, Cell{1, 1}, Cell{-1, 1}, Cell{-1, -1}}) {
        if (open(diagonal.x, diagonal.y) && !open(diagonal.x, 0) && !open(0, diagonal.y)) {
            brush.draw(theme.inner_corner(which), cell.corner());
        }
        ++which;
    }
}

bool lacks_back_wall(const Level& level, Rect place) {
    return cell_at(place.min).y < level.horizon ||
           std::ranges::any_of(
               level.openings,
               [&](const Opening& opening) { return opening.rect().overlaps(place); });
}

void paint_window(const Brush& brush, const Opening& opening, std::string_view frame) {
    const auto third = [](int at, int size) { return (at > 0 ? 1 : 0) + (at == size - 1 ? 1 : 0); };
    brush.erase(opening.rect());
    for (const Cell cell : cells_under(brush.view().grown(-1))) {
        if (opening.rect().contains(cell.centre())) {
            brush.draw(Sprite::cell(frame, third(cell.x - opening.corner.x, opening.size.x),
                                    third(cell.y - opening.corner.y, opening.size.y)),
                       cell.corner());
        }
    }
}

/// Fills `area` with an image that repeats from `origin`.
void draw_repeated(const Brush& brush, std::string_view image, Vec2 origin, Rect area,
                   bool opaque) {
    const Raster& picture = brush.images.raster(image);
    const Pixels from = Pixels::nearest(area.min - origin);
    const Pixels size = Pixels::nearest(area.size());
    const auto wrapped = [](int at, int period) { return (at % period + period) % period; };
    Box part;
    for (int y = 0; y < size.y; y += part.height) {
        part.y = wrapped(from.y + y, picture.height);
        part.height = std::min(picture.height - part.y, size.y - y);
        for (int x = 0; x < size.x; x += part.width) {
            part.x = wrapped(from.x + x, picture.width);
            part.width = std::min(picture.width - part.x, size.x - x);
            brush.draw({image, part}, area.min + Pixels{x, y}.vec(), {.opaque = opaque});
        }
    }
}

std::optional<Cell> torch_place(const Level& level, Cell patch, Cell size) {
    Random rng = dice_at(patch);
    for (int tries = 0; tries < 12; ++tries) {
        const Cell cell{patch.x + 1 + rng.below(size.x - 2), patch.y + rng.below(size.y)};
        if (all_empty(level, {cell.beside(-1), cell.below().beside(1)}) &&
            !lacks_back_wall(level, cell.rect()) &&
            level.tiles.value_or(cell.below().below(), Tile::empty) == Tile::wall) {
            return cell;
        }
    }
    return std::nullopt;
}

/// Calls `visit` with the cell of each torch that may light the view.
template <typename Visit>
void for_each_torch(const Level& level, Rect view, Visit visit) {
    std::ranges::for_each(level.torches, visit);
    if (level.torches.empty()) {
        constexpr Cell size{8, 5};
        for_each_patch(view, size, [&](Cell patch) {
            if (const std::optional<Cell> cell = torch_place(level, patch, size)) {
                visit(*cell);
            }
        });
    }
}

constexpr Vec2 flame_offset{16, 10}; // px, in its cell
} // namespace

void paint_backdrop(const Brush& brush, const Game& game, bool high_contrast) {
    const Level& level = game.level;
    const sheet::ThemeSheet theme = sheet::of(game.catalog->themes[level.theme]);
    const Rect arena = level.tiles.bounds();
    const Rect all = brush.view().joined(arena);
    constexpr Colour dark{70, 66, 78};
    brush.tile(theme.wall(), {all.min, {all.max.x, 0}}, dark);
    brush.tile(theme.wall(), {{all.min.x, 0}, {0, arena.max.y}}, dark);
    brush.tile(theme.wall(), {{arena.max.x, 0}, {all.max.x, arena.max.y}}, dark);
    brush.tile(theme.wall(), {{all.min.x, arena.max.y}, all.max}, dark);
    brush.tile(theme.back_wall(), arena, high_contrast ? Colour{40, 40, 40} : Colour{});

    if (level.horizon > 0 && !high_contrast) {
        paint_vista(brush, game);
        const float horizon = Cell{0, level.horizon}.corner().y;
        // A shade softens the seam where no floor hides it.
        for (int band = 1; band <= 6; ++band) {
            brush.fill({{all.min.x, horizon - static_cast<float>(band) * 3}, {all.max.x, horizon}},
                       {16, 11, 24, 24});
        }
        // Beside the map it is dimmed, as the map's sides act as walls.
        brush.fill({all.min, {0, horizon}}, {4, 2, 8, 150});
        brush.fill({{arena.max.x, all.min.y}, {all.max.x, horizon}}, {4, 2, 8, 150});
    }

    // Under a gap in the bottom row there is no rock, only the drop.
    const CellRange seen = cells_under(brush.view());
    const int bottom = level.tiles.height() - 1;
    for (const Cell cell : CellRange{{seen.first.x, bottom}, {seen.last.x, bottom}}) {
        const Tile tile = level.tiles.value_or(cell, Tile::wall);
        if (tile != Tile::wall && tile != Tile::water) {
            for (int band = 0; band < 8; ++band) {
                const Vec2 from = cell.corner() + Vec2{0, static_cast<float>(band) * 4};
                brush.fill({from, cell.rect().max}, {4, 2, 8, 70});
            }
            brush.fill({cell.below().corner(), {cell.rect().max.x, all.max.y}}, {4, 2, 8});
        }
    }

    for_each_patch(brush.view(), {7, 5}, [&](Cell patch) {
        Random rng = dice_at(patch.below());
        const Cell cell{patch.x + rng.below(5), patch.y + rng.below(3)};
        const Rect place = Rect::sized(cell.corner(), {64, 64});
        if (!high_contrast && all_empty(level, {cell, {cell.x + 1, cell.y + 2}}) &&
            !lacks_back_wall(level, place)) {
            brush.draw(theme.ornament(rng.below(8)), cell.corner());
        }
    });
    for (const Opening& opening : level.openings) {
        if (!high_contrast && opening.rect().overlaps(brush.view())) {
            paint_window(brush, opening, theme.window_frame);
        }
    }
    for (const Cell cell : level.tiles.cells_in(brush.view().grown(-1))) {
        if (level.tiles[cell] == Tile::wall) {
            paint_wall(brush, level, theme, cell);
        }
    }
    // The wide, steady part of each torch's light. Drawn in every frame, it would cost a machine
    // without a GPU more than all the rest.
    for_each_torch(level, brush.view(), [&](Cell cell) {
        draw_glow(brush, cell.corner() + flame_offset, 128, theme.torchlight.faded(0.3F));
    });
}

void draw_parallax(const Brush& brush, const Game& game, Vec2 focus) {
    if (game.level.openings.empty() || game.settings.high_contrast) {
        return;
    }
    std::vector<const SpriteLayer*> layers;
    for (const auto& [id, entity] : game.world.entities) {
        for (const SpriteLayer& layer : game.world.archetype_of(entity).sprites) {
            if (layer.parallax) {
                layers.push_back(&layer);
            }
        }
    }
    std::ranges::stable_sort(layers, {}, &SpriteLayer::layer);
    const Vec2 eye = lerp(brush.view().centre(), focus, 0.25F);
    for (const Opening& opening : game.level.openings) {
        const Rect seen{brush.view().nearest_to(opening.rect().min),
                        brush.view().nearest_to(opening.rect().max)};
        for (const SpriteLayer* layer : layers) {
            const Vec2 origin = rounded(eye * (1 - layer->parallax.value_or(1)));
            draw_repeated(brush, layer->image, origin, seen, layer == layers[0]);
        }
    }
}

void draw_torches(const Brush& brush, const Game& game, Tick clock) {
    const Level& level = game.level;
    for_each_torch(level, brush.view(), [&](Cell cell) {
        const int frame = static_cast<int>(clock / 7 % 1024) + dice_at(cell).below(64);
        const float flicker = Random(frame).between(0.06F, 0.16F);
        draw_glow(brush, cell.corner() + flame_offset, 40,
                  game.catalog->themes[level.theme].torchlight.faded(flicker));
        brush.draw(sheet::torch(frame), cell.corner());
    });
}

void draw_glow(const Brush& brush, Vec2 centre, float radius, Colour colour) {
    brush.stretch(sheet::glow, Rect::around(centre, {radius, radius}),
                  {.tint = colour, .glows = true});
}

} // namespace kladfall
