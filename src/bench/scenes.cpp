#include "bench/scenes.hpp"
#include "bench/pour.hpp"
#include "bench/tower.hpp"
#include "script/random_player.hpp"
#include "script/script_player.hpp"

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

/// For this many ticks, with the inputs that `inputs_at` gives for each.
BenchRun stage_for(
    Tick ticks, std::unique_ptr<Game> game,
    std::function<Inputs(const World&)> inputs_at = [](const World& /*world*/) {
        return Inputs{};
    }) {
    const Tick end = game->effects.clock + ticks;
    return {std::move(game), [end, inputs_at = std::move(inputs_at)](const Game& staged) {
                return staged.effects.clock < end ? Direction(inputs_at(staged.world))
                                                  : std::nullopt;
            }};
}

/// The fall is over by then, and idle frames would flatter the figures.

/// Ten hoppers under a growing heap. Their stones are broken in turn, on a slow machine.
BenchRun stage_lumps(const Catalog& catalog) {
    constexpr int hoppers = 10;
    constexpr Tick pace = 20;
    const auto place_of = [](Tick hopper) {
        return Cell{2 + 3 * static_cast<int>(hopper % hoppers), Pour::depth - 1};
    };
    Level level = Pour(0).level();
    for (int hopper = 0; hopper < hoppers; ++hopper) {
        level.spawns.push_back(
            {catalog.cast.archetypes.find("hopper").value_or(ArchetypeId{}), place_of(hopper)});
    }
    std::unique_ptr<Game> game = start_game(std::move(level), "lumps", catalog);
    game->settings.fps = 20;
    return stage_for(180 * Tick{ticks_per_second}, std::move(game), [place_of](const World& world) {
        return world.tick % pace == 0 ? Inputs{.order = order::Destroy{Pixels::nearest(
                                                   place_of(world.tick / pace).centre())}}
                                      : Inputs{};
    });
}

/// 300 guards on 23 floors with ladders between, and a runner in the top corner.
BenchRun stage_guards(const Catalog& catalog, bool walled_off) {
    Level level{.tiles = {100, 70}, .runners = {{0, 0}}};
    for (const Cell cell : level.tiles.cells()) {
        const bool ladder =
            cell.y >= 3 && cell.y < 69 && cell.x % 8 == (cell.y / 3 % 2 == 1 ? 6 : 2);
        const Tile plain = cell.y > 0 && cell.y % 3 == 0 ? Tile::wall : Tile::empty;
        level.tiles[cell] = ladder ? Tile::ladder : plain;
    }
    level.tiles[{0, 1}] = level.tiles[{1, 1}] = Tile::wall;
    level.tiles[{1, 0}] = walled_off ? Tile::wall : Tile::empty;
    level.tiles[{2, 1}] = level.tiles[{2, 2}] = Tile::ladder;
    for (Random random(0); level.guards.size() < 300;) {
        const int x = random.below(100);
        level.guards.push_back({x, 8 + 3 * random.below(21)});
    }
    return stage_for(120, start_game(std::move(level), "guards", catalog));
}

BenchRun stage_resting(const Catalog& catalog) {
    Level level{.mode = Mode::sandbox, .tiles = {200, 52}, .runners = {{0, 0}}};
    for (const Cell cell : CellRange{{0, 2}, {199, 51}}) {
        level.blocks.push_back(BlockSpec::square(
            cell.corner(), tile_size, catalog.materials.find("dirt").value_or(MaterialId{})));
    }
    return stage_for(
        600, start_game(std::move(level), "resting", catalog),
        [](const World& /*world*/) { return Inputs{.runners = {Buttons{.right = true}}}; });
}

/// A settled heap that finds itself over the block budget.
BenchRun stage_budget(const Catalog& catalog, int pieces) {
    std::unique_ptr<Game> game =
        settled(start_game(Pour(pieces).level(), "budget", catalog), Pour(pieces), pieces);
    game->settings.size.block_budget = pieces;
    return stage_for(100, std::move(game));
}

/// Nothing is broken, so each copy of the world is as large as at the start.
BenchRun stage_an_idle_hour(Level level, const Catalog& catalog) {
    level.guards.clear();
    return stage_for(3600 * Tick{ticks_per_second},
                     std::make_unique<Game>(std::move(level), catalog, 0));
}

} // namespace

BenchRun Scenes::stage(BenchScene scene, int pieces, std::uint64_t seed) const {
    switch (scene) {
    case BenchScene::pour:
        return stage_pour(start_game(Pour(pieces).level(), "pour", catalog), Pour(pieces), pieces);
    case BenchScene::grind: return stage_grind(catalog);
    case BenchScene::blast: return stage_blast(catalog, pieces);
    case BenchScene::draw: return stage_draw(catalog, pieces);
    case BenchScene::rewind: return stage_an_idle_hour(level, catalog);
    case BenchScene::topple:
        return {start_game(Tower::level(catalog), "topple", catalog),
                [](const Game& game) { return Tower::inputs_at(game.world.tick); }};
    case BenchScene::collapse:
    case BenchScene::colossus:
        return stage_for(falling_ticks, start_game(level, level.title, catalog),
                         [player = ScriptPlayer(script)](const World& world) mutable {
                             return player.next(world).value_or(Inputs{});
                         });
    case BenchScene::lumps: return stage_lumps(catalog);
    case BenchScene::guards: return stage_guards(catalog, true);
    case BenchScene::resting: return stage_resting(catalog);
    case BenchScene::budget: return stage_budget(catalog, pieces);
    case BenchScene::play: break;
    }
    return {start_game(level, "play", catalog, seed),
            [player = RandomPlayer(seed)](Game& game) mutable {
                const bool over =
                    game.world.outcome != Outcome::playing || to_seconds(game.world.tick) >= 60;
                return over ? std::nullopt : Direction(player.next());
            }};
}

BenchRun Scenes::standing() const {
    return stage_for(falling_ticks, start_game(level, level.title, catalog));
}

BenchRun Scenes::guards_with_a_way() const {
    return stage_guards(catalog, false);
}

BenchRun Scenes::empty_pit(int pieces) const {
    return {start_game(Pour(pieces).level(), "draw", catalog),
            [](Game& /*game*/) { return Inputs{}; }};
}

} // namespace kladfall
