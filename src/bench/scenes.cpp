#include "bench/scenes.hpp"
#include "bench/pour.hpp"
#include "bench/tower.hpp"
#include "script/random_player.hpp"

namespace kladfall {
namespace {

using Direction = std::optional<Inputs>;

std::unique_ptr<Game> start_game(Level level, std::string_view title, const Catalog& catalog,
                                 std::uint64_t seed = 0) {
    level.title = title;
    return std::make_unique<Game>(std::move(level), catalog, seed,
                                  EffectSettings{.size = limits_for(default_detail)});
}

bool is_still(const Game& game) {
    return game.effects.rubble.physics().moving_count() == 0;
}

BenchRun stage_pour(std::unique_ptr<Game> game, Pour pour, int pieces) {
    return {std::move(game), [pour, pieces](Game& into) mutable {
                const int boxes = std::min(pieces, Pour::boxes_a_tick);
                pour.drop_into(into, boxes);
                pieces -= boxes;
                return boxes > 0 ? Direction(Inputs{}) : std::nullopt;
            }};
}

std::unique_ptr<Game> settled(std::unique_ptr<Game> game, Pour pour, int pieces) {
    BenchRun pouring = stage_pour(std::move(game), pour, pieces);
    while (pouring.step()) {
    }
    for (int patience = 20 * ticks_per_second; patience > 0 && !is_still(*pouring.game);
         --patience) {
        pouring.game->step({});
    }
    return std::move(pouring.game);
}

/// To and fro from the bottom up, so that GBot touches all of the hill and the rubble piles up.
BenchRun stage_grind(const Catalog& catalog) {
    static constexpr int speed = 12; // px a tick: a brisk drag of the mouse
    constexpr int pitch = 16;        // px from one pass to the next, a little under GBot's height
    Level level = Pour(0).level();
    for (const Cell cell : CellRange{{0, Pour::depth - 16}, {31, Pour::depth - 1}}) {
        level.blocks.push_back(BlockSpec::square(
            cell.corner(), tile_size, catalog.materials.find("dirt").value_or(MaterialId{})));
    }
    level.gbot = Cell{0, 0};
    return {start_game(std::move(level), "grind", catalog),
            [way = 0](Game& game) mutable -> Direction {
                const Rect box = game.world.gbots.at(0).box();
                const Vec2 pit = Pour(0).pit();
                if (game.world.blocks.space().bodies().empty() || (way != 0 && box.min.y <= 0)) {
                    return std::nullopt;
                }
                if (way == 0) {
                    const int left = static_cast<int>(pit.y - box.max.y);
                    way = left <= speed ? 1 : 0;
                    return Inputs{.gbots = {Pixels{0, std::min(left, speed)}}};
                }
                if (way > 0 ? box.max.x >= pit.x : box.min.x <= 0) {
                    way = -way;
                    return Inputs{.gbots = {Pixels{0, -pitch}}};
                }
                return Inputs{.gbots = {Pixels{way * speed, 0}}};
            }};
}

BenchRun stage_blast(const Catalog& catalog, int pieces) {
    const Pour pour(pieces);
    Level level = pour.level();
    const MaterialId barrel = catalog.materials.find("barrel").value_or(MaterialId{});
    const Cell first{2, Pour::depth - 1};
    for (Cell cell = first; cell.x < level.tiles.width(); cell.x += 3) {
        level.blocks.push_back(BlockSpec::prop(
            cell.corner(), catalog.materials[barrel].prop.value_or(Prop{}), barrel));
    }
    // It ends when the heap is still again, as idle ticks would flatter the figures.
    return {settled(start_game(std::move(level), "blast", catalog), pour, pieces),
            [first, ticks = 0](Game& game) mutable -> Direction {
                if (ticks++ == 0) {
                    return Inputs{.order = order::Destroy{Pixels::nearest(first.centre())}};
                }
                const bool over = is_still(game) && game.world.blocks.fuses().empty();
                return over || ticks > 60 * ticks_per_second ? std::nullopt : Direction(Inputs{});
            }};
}

BenchRun stage_draw(const Catalog& catalog, int pieces) {
    constexpr int moving = 1000;
    constexpr int warm_up = 120; // until the pieces in the air are spread over the whole height
    const Pour pour(pieces);
    BenchRun staging{settled(start_game(pour.level(), "draw", catalog), pour, pieces),
                     [more = pour, ticks = 0](Game& game) mutable {
                         const int missing = moving - game.effects.rubble.physics().moving_count();
                         more.drop_into(game, std::min(missing, 3 * Pour::boxes_a_tick / 2));
                         return ++ticks <= warm_up + 300 ? Direction(Inputs{}) : std::nullopt;
                     }};
    for (int tick = 0; tick < warm_up; ++tick) {
        staging.step();
    }
    return staging;
}

/// Nothing is broken, so each copy of the world is as large as at the start.
BenchRun stage_an_idle_hour(Level level, const Catalog& catalog) {
    level.guards.clear();
    return {std::make_unique<Game>(std::move(level), catalog, 0), [](const Game& game) {
                constexpr Tick an_hour = 3600 * Tick{ticks_per_second};
                return game.effects.clock < an_hour ? std::optional(Inputs{}) : std::nullopt;
            }};
}

} // namespace

BenchRun Scenes::stage(BenchScene scene, int pieces, std::uint64_t seed) const {
    switch (scene) {
    case BenchScene::pour:
        return stage_pour(start_game(Pour(pieces).level(), "pour", catalog), Pour(pieces), pieces);
    case BenchScene::grind: return stage_grind(catalog);
    case BenchScene::blast: return stage_blast(catalog, pieces);
    case BenchScene::draw: return stage_draw(catalog, pieces);
    case BenchScene::rewind: return stage_an_idle_hour(busy_level, catalog);
    case BenchScene::topple:
        return {start_game(Tower::level(catalog), "topple", catalog),
                [](const Game& game) { return Tower::inputs_at(game.world.tick); }};
    case BenchScene::play: break;
    }
    return {start_game(busy_level, "play", catalog, seed),
            [player = RandomPlayer(seed)](Game& game) mutable {
                const bool over =
                    game.world.outcome != Outcome::playing || to_seconds(game.world.tick) >= 60;
                return over ? std::nullopt : Direction(player.next());
            }};
}

BenchRun Scenes::empty_pit(int pieces) const {
    return {start_game(Pour(pieces).level(), "draw", catalog),
            [](Game& /*game*/) { return Inputs{}; }};
}

} // namespace kladfall
