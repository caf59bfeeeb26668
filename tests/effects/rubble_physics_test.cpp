#include "base/simple_polygon.hpp"
#include "script/random_player.hpp"
#include "support/arena.hpp"
#include "support/random_level.hpp"

namespace kladfall {
namespace {

/// A floor of 20 tiles, 8 under the top.
TestGame yard(const std::string& last_row = "....................") {
    std::string map;
    for (int row = 0; row < 7; ++row) {
        map += "....................\n";
    }
    auto game = arena(map + last_row + "\n####################", {.mode = Mode::sandbox});
    game.settings.size = limits_for(Detail::high);
    return game;
}

constexpr float yard_floor = 8 * tile_size;

void come_to_rest(TestGame& game) {
    game.play("2 wait");
    game.wait_until([&] { return game.moving_rubble() == 0; }, 1200);
}

/// Pours pieces as the sandbox does, from one place.
void heap_up(TestGame& game, int pieces, int size, int x, std::string_view stuff = "stone") {
    for (int i = 0; i < pieces; ++i) {
        game.play(
            fmt::format("1 place {} square {} {} {}; {} wait", stuff, size, x, 100, size / 2));
    }
    come_to_rest(game);
}

std::vector<Vec2> heap_places(const Game& game) {
    std::vector<Vec2> places;
    game.effects.rubble.for_each(
        [&](const Fragment&, const Motion& motion) { places.push_back(motion.pose.position); });
    return places;
}

float heap_height(const Game& game) {
    return yard_floor - std::ranges::min(heap_places(game), {}, &Vec2::y).y;
}

/// By the pieces' own shapes, not by the lattice that is under test.
bool is_supported(const Game& game, const std::vector<Polygon>& shapes, std::size_t index) {
    constexpr float near = 3; // px: a grain lies a little off its spot, and need not fill it
    const Rect extent = bounds(shapes[index]);
    const Rect below{{extent.min.x - near, extent.centre().y}, extent.max + Vec2{near, near}};
    for (const Cell cell : cells_under(below)) {
        if (ground_at(game.world.arena.terrain(), cell) != Ground::open) {
            return true;
        }
    }
    return game.world.obstacles().block_in(below) ||
           std::ranges::any_of(shapes, [&](const Polygon& other) {
               return &other != &shapes[index] && bounds(other).overlaps(below);
           });
}

TEST_CASE("poured rubble heaps at a believable slope, and none is lost") {
    const auto [size, pieces] = GENERATE(table<int, int>({{4, 1500}, {8, 250}}));
    auto game = yard();
    heap_up(game, pieces, size, 320);
    CHECK(game.effects.rubble.count() == pieces);
    // That of a triangle with the heap's height and the pieces' area.
    const float height = heap_height(game);
    const float slope = std::atan(height * height / static_cast<float>(pieces * size * size));
    CAPTURE(size, height);
    CHECK(slope > radians(22));
    CHECK(slope < radians(48));
}

TEST_CASE("settled rubble wakes when it is disturbed, and then settles again") {
    const std::string disturbance = GENERATE("fly 12 7", "100 right", "shoot right 2",
                                             "1 blast 330 250", "1 place metal square 64 320 40");
    const int size = GENERATE(4, 8);
    auto game = yard("...PR...............");
    heap_up(game, 2400 / (size * size), size, 320);
    const std::vector<Vec2> before = heap_places(game);
    game.play("60 wait");
    REQUIRE(heap_places(game) == before);

    int most_moving = 0;
    game.after_each_tick = [&] { most_moving = std::max(most_moving, game.moving_rubble()); };
    game.play(disturbance + "; 90 wait");
    come_to_rest(game);
    CAPTURE(disturbance, size);
    CHECK(most_moving >= 3);
    CHECK(heap_places(game) != before);
}

TEST_CASE("a heap falls when what carries it goes") {
    const auto [carrier, removal] =
        GENERATE(table<std::string, std::string>({{"...P......B.........", "shoot right 4"},
                                                  {"...P......U.........", "1 destroy 336 240"},
                                                  {"...P_.....|.........", "goto 4 7"}}));
    const int size = GENERATE(4, 8);
    auto game = yard(carrier);
    for (int i = 0; i < 8; ++i) {
        game.play(fmt::format("1 place wood square {} 336 {}; 20 wait", size, 200));
    }
    come_to_rest(game);
    REQUIRE(heap_height(game) > tile_size);
    game.play(removal);
    come_to_rest(game);
    CAPTURE(carrier, size);
    CHECK(heap_height(game) < tile_size - 6);
}

TEST_CASE("wooden rubble floats, and stone sinks") {
    const auto [stuff, top, bottom] =
        GENERATE(table<std::string, float, float>({{"wood", 28, 52}, {"stone", 108, 128}}));
    auto game = arena("...\n~~~\n~~~\n~~~\n###", {.mode = Mode::sandbox});
    game.play(
        fmt::format("1 place {0} square 4 20 10; 1 place {0} square 8 70 10; 240 wait", stuff));
    REQUIRE(heap_places(game).size() == 2);
    for (const Vec2 place : heap_places(game)) {
        CHECK(place.y > top);
        CHECK(place.y < bottom);
    }
}

TEST_CASE("after any havoc no rubble hangs in the air, lies in the floor or has jumped") {
    // In the last four, a few pieces are placed so that they could keep each other moving.
    const int seed = GENERATE(range(0, 12), 142, 144, 253, 269);
    Level level = random_level(seed);
    level.mode = Mode::sandbox;
    level.guards.clear(); // they would keep kicking it
    level.runners.clear();
    TestGame game(std::move(level), installed().catalog, seed, {.size = limits_for(Detail::high)});
    const RubbleStore& store = game.effects.rubble.physics().store();
    std::map<std::pair<RubbleId, std::uint32_t>, RubbleBody> last;
    float longest_jump = 0;
    int crept = 0;
    RandomPlayer player(seed);
    for (int tick = 0; tick < 400; ++tick) {
        game.step(player.next());
        store.for_each([&](RubbleId id) {
            const RubbleBody& now = store[id];
            const RubbleBody before =
                std::exchange(last.try_emplace({id, now.born}, now).first->second, now);

            if (now.identity == before.identity) {
                const float jump = length(now.motion.pose.position - before.motion.pose.position);
                longest_jump = std::max(longest_jump, jump);
                crept += now.settled() && before.settled() && jump > 4 ? 1 : 0;
            }
        });
    }
    CAPTURE(seed);
    CHECK(longest_jump < 24); // px: the top speed, across and down
    CHECK(crept == 0);

    game.play("240 wait");
    come_to_rest(game);
    std::vector<Polygon> shapes;
    store.for_each([&](RubbleId id) { shapes.push_back(store.piece(id).shape()); });
    REQUIRE(shapes.size() > 30);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Vec2 centre = centroid(shapes[i]);
        CAPTURE(centre, area(shapes[i]));
        REQUIRE_FALSE(game.world.arena.solid(cell_at(centre)));
        REQUIRE(is_supported(game, shapes, i));
    }
}

TEST_CASE("the detail changes no gameplay hash") {
    Level level = random_level(GENERATE(1, 2));
    level.mode = Mode::sandbox;
    Game classic(level, installed().catalog, 0, {.size = {.block_budget = 60}});
    Game high(level, installed().catalog, 0, {.size = limits_for(Detail::high)});
    World bare(level, installed().catalog, 0);
    RandomPlayer player(0);
    while (high.effects.clock < 500) {
        const Inputs inputs = player.next();
        classic.step(inputs);
        high.step(inputs);
        step(bare, inputs);
        REQUIRE(state_hash(classic.world) == state_hash(bare));
        REQUIRE(state_hash(high.world) == state_hash(bare));
    }
    CHECK(high.effects.rubble.count() > classic.effects.rubble.count());
}

} // namespace
} // namespace kladfall
