#include "script/random_player.hpp"
#include "support/arena.hpp"
#include "support/random_level.hpp"

#include <set>

namespace kladfall {
namespace {

std::vector<Vec2> rubble_places(const Game& game) {
    std::vector<Vec2> places;
    game.effects.rubble.for_each(
        [&](const Fragment&, const Motion& motion) { places.push_back(motion.pose.position); });
    return places;
}

TEST_CASE("a level gives one hash at 20, 35, 50 and 60 FPS while its rubble differs") {
    const int seed = GENERATE(range(0, 4));
    std::set<std::uint64_t> hashes;
    std::set<int> rubble_ever;
    for (const float fps : {20.0F, 35.0F, 50.0F, 60.0F}) {
        Level level = random_level(seed);
        level.mode = Mode::sandbox; // where no wall keeps GBot from the blocks
        Game game(std::move(level), installed().catalog, seed, {fps});
        RandomPlayer player(seed);
        std::uint64_t every_tick = 0;
        int rubble = 0;
        for (int tick = 0; tick < 600; ++tick) {
            game.step(player.next());
            every_tick = every_tick * 31 + state_hash(game.world);
            rubble += game.effects.rubble.count();
        }
        hashes.insert(every_tick);
        rubble_ever.insert(rubble);
    }
    CHECK(hashes.size() == 1);
    CHECK(rubble_ever.size() >= 3); // under the budget, 20 and 35 FPS give the same size
}

TEST_CASE("no block splits under the minimum size: it turns to dust") {
    const auto [fps, finest] = GENERATE(table<float, int>({{60, 4}, {50, 8}, {35, 16}}));
    auto game = arena("....\nR.O.\n####", {.fps = fps});
    game.play("1 gbot 0 -20; 1 gbot 100 0");
    CHECK(game.squares_by_side().begin()->first == finest);

    game.play("1 gbot 0 38; 60 wait");
    for (int pass = 0; pass < 12; ++pass) {
        game.play("1 gbot -200 0; 30 wait; 1 gbot 200 0; 30 wait");
    }
    CHECK(game.effects.rubble.count() == 0);
}

TEST_CASE("a 32 px block's children enter the rubble world in the same tick, in its place") {
    auto game = arena("....\n....\n....\n####", {block_at(1, 0.5F, 32, "stone", "angle = 100")});
    game.play("5 wait");
    step(game.world, {});
    const Body parent = game.block();
    game.world.blocks.destroy(parent.id, {}, game.world.events);
    game.effects.step(game.world, game.settings);

    REQUIRE(game.squares_by_side() == std::map<int, int>{{16, 4}});
    game.effects.rubble.for_each([&](const Fragment&, const Motion& child) {
        const Vec2 local = parent.motion.pose.to_local(child.pose.position);
        CHECK(std::abs(local.x) == Approx(8).margin(0.01));
        CHECK(std::abs(local.y) == Approx(8).margin(0.01));
        CHECK(child.velocity == parent.motion.velocity);
    });
}

TEST_CASE("when the minimum grows, every smaller block is freed with a short fade") {
    auto game = arena("......\n######", {block_at(0, 0.875F, 4) + block_at(1, 0.75F, 8) +
                                         block_at(2, 0.5F, 16) + block_at(4, 0, 32)});
    game.play("5 wait");
    game.settings.fps = 35;
    game.play("1 wait");
    CHECK(game.squares_by_side() == std::map<int, int>{{16, 1}, {32, 1}});
    CHECK(game.effects.rubble.fading().size() == 2);

    game.settings = {20, {.block_budget = 1}};
    game.play("30 wait");
    CHECK(game.squares_by_side() == std::map<int, int>{{32, 1}});
    CHECK(game.effects.rubble.fading().empty());
}

TEST_CASE("rubble stops nothing: actors and bullets go through it, and kick it") {
    const std::string script = GENERATE("70 right", "shoot right 1; 20 wait");
    auto bare = arena("P.....B\n#######");
    auto littered = arena("P.....B\n#######", {block_at(3, 0.5F, 16)});
    bare.play(script);
    littered.play(script);
    CHECK(state_hash(littered.world) == state_hash(bare.world));
    CHECK(rubble_places(littered).at(0).x > 106);
}

TEST_CASE("rubble rests on a bearing block, and falls when that goes") {
    auto game = arena("...\n...\nRO.\n###", {block_at(1.25F, 0, 16, "metal")});
    game.play("90 wait");
    CHECK(rubble_places(game).at(0).y == Approx(56).margin(1));
    game.world.blocks.clear(Cell{1, 2}.rect(), game.world.events);
    game.play("60 wait");
    CHECK(rubble_places(game).at(0).y == Approx(88).margin(1));
}

TEST_CASE("a bearing block crushes the rubble that it lands on") {
    auto game = arena("#O#\n#.#\n#.#\n###", {block_at(1.25F, 2.5F, 16)});
    game.play("120 wait; expect block 1 2");
    CHECK_FALSE(game.squares_by_side().contains(16));
    for (const Vec2 place : rubble_places(game)) {
        CHECK_FALSE(Cell{1, 2}.rect().grown(-1).contains(place));
    }
}

TEST_CASE("rubble falls when its brick is shot away, and is dust when the brick closes on it") {
    auto game = arena("...\nP.B\n###", {block_at(2.25F, 0.5F, 16)});
    game.play("shoot right 4; 60 wait");
    CHECK(cell_at(rubble_places(game).at(0)) == Cell{2, 1});
    game.play("1400 wait");
    CHECK(game.effects.rubble.count() == 0);
}

} // namespace
} // namespace kladfall
