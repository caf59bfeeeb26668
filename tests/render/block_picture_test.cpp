#include "support/frames.hpp"

namespace kladfall {
namespace {

constexpr std::string_view bare_room = "......\n......\n......\n......\n......\n......";
constexpr Rect whole_room{{}, {192, 192}};

/// The frame without the dust, the debris and the shaking, which would hide what is under test.
Raster calm_frame(Frames& frames, Game& game) {
    game.effects.particles = Particles(0);
    game.effects.debris = Debris(game.catalog->patterns, 0, {});
    game.effects.shake = {};
    return frames.of(game);
}

DecalMaterialId decal_named(std::string_view name) {
    return present(installed().catalog.decals.materials.find(name));
}

TEST_CASE("a turned block looks the same just before and just after it splits, decals included") {
    const int angle = GENERATE(0, 100, 200);
    const auto [size, stuff] = GENERATE(
        table<int, std::string>({{128, "stone"}, {32, "wood"}, {64, "glass"}, {64, "metal"}}));
    const float corner = 3 - static_cast<float>(size) / 64;
    const ArenaOptions options{
        block_at(corner, corner, size, stuff, fmt::format("angle = {}", angle))};
    // Two games that differ only in that one block is destroyed on the last tick.
    auto whole = arena(bare_room, options);
    auto broken = arena(bare_room, options);
    Frames frames(whole_room.size());
    const Raster unmarked = calm_frame(frames, whole);
    for (TestGame* game : {&whole, &broken}) {
        game->placer().paint(decal_named("blood"), 12, {98, 94});
        game->placer().paint(decal_named("hole_metal"), 5, {88, 100});
    }
    CHECK(differences(calm_frame(frames, whole), unmarked, whole_room).size() > 100);

    whole.play("1 wait");
    broken.play("1 destroy 96 96");
    REQUIRE(broken.effects.block_count(broken.world) >= 4);
    const Raster before = calm_frame(frames, whole);
    CAPTURE(angle, size, stuff);
    // Glass is blended by SDL while it bears and in memory as rubble, and the two round
    // differently.
    const int rounding = stuff == "glass" ? 3 : 0;
    // A pixel whose centre lies on the very edge of a texel may fall to the other side.
    CHECK(std::ssize(differences(before, calm_frame(frames, broken), whole_room, rounding)) <=
          size * size / 200);
}

TEST_CASE("no decal pixel lies off its surface") {
    const auto [map, blocks] = GENERATE(table<std::string_view, std::string>({
        {bare_room, block_at(2.5F, 2.5F, 32, "stone", "angle = 100")},
        {bare_room, block_at(2, 2, 64, "wood", "angle = 200\nshape = 'star'")},
        {bare_room, "[[block]]\nat = [2.5, 2.5]\nmaterial = 'keg'"},
        {"......\n......\n......\n...#..\n......\n......", ""},
        {"......\n......\n......\n...B..\n......\n......", ""},
    }));
    auto game = arena(map, {blocks});
    const Brick* brick = game.world.arena.brick({3, 3});
    if (brick != nullptr) {
        game.world.arena.hit_brick({3, 3}, Side::right, 0);
    }
    const Polygon tile = to_polygon(brick != nullptr ? brick->intact_rect() : Cell{3, 3}.rect());
    const Polygon surface = blocks.empty() ? tile : game.block().world_outline;
    Frames frames(whole_room.size());
    const Raster clean = frames.of(game);
    game.placer().paint(decal_named("oil"), 90, {98, 98});
    const std::vector<Vec2> marked = differences(frames.of(game), clean, whole_room);
    CAPTURE(map, blocks);
    CHECK(marked.size() > 400);
    CHECK(std::ranges::count_if(marked, [&](Vec2 pixel) {
              return !contains(surface, pixel) && distance_to_outline(surface, pixel) > 0.01F;
          }) == 0);
}

TEST_CASE("a mark on the back wall lies behind everything") {
    auto game = arena("......\n......\n......\n.#.OB.\n......\n......");
    Frames frames(whole_room.size());
    const Raster clean = frames.of(game);
    game.placer().paint(decal_named("oil"), 120, {80, 112});
    const Raster marked = frames.of(game);
    CHECK_FALSE(differences(marked, clean, Cell{2, 3}.rect()).empty());
    for (const Cell cell : {Cell{1, 3}, Cell{3, 3}, Cell{4, 3}}) {
        CHECK(differences(marked, clean, cell.rect().grown(-2)).empty());
    }
}

TEST_CASE("relief and gloss can each be switched off") {
    Catalog catalog = installed().catalog;
    Game game(sketch(bare_room), catalog, 0);
    Frames frames(whole_room.size());
    game.placer().paint(decal_named("hole_metal"), 16, {96, 96});
    DecalMaterial& hole = catalog.decals.materials[decal_named("hole_metal")];
    const Raster both = frames.of(game);
    (GENERATE(0, 1) == 0 ? hole.show_relief : hole.show_gloss) = false;
    CHECK_FALSE(differences(frames.of(game), both, whole_room).empty());
}

TEST_CASE("each stage of damage looks different") {
    const std::string stuff = GENERATE("stone", "wood", "glass", "metal", "dirt", "barrel", "cart");
    auto game = arena(bare_room, {fmt::format("[[block]]\nat = [2, 2]\nmaterial = '{}'\n"
                                              "health = 300\nthreshold = 0",
                                              stuff)});
    Frames frames(whole_room.size());
    std::vector<Raster> stages{frames.of(game)};
    for (int stage = 1; stage < 3; ++stage) {
        game.world.blocks.damage(game.block().id, 110, {}, game.world.events);
        stages.push_back(frames.of(game));
        CAPTURE(stuff, stage);
        CHECK(differences(stages[stage], stages[stage - 1], whole_room).size() > 15);
    }
}

TEST_CASE("a missing texture gets one warning and a stand-in that cannot be missed") {
    Catalog catalog = installed().catalog;
    catalog.materials[material_id("stone")].texture = "gone.png";
    const Game game(sketch(bare_room, {block_at(2, 2, 64)}), catalog, 0);
    Frames frames(whole_room.size());
    frames.of(game);
    CHECK(std::ranges::count(frames.of(game).pixels, Colour{255, 0, 255}) > 1500);
    const std::vector<Diagnostic> warnings = frames.images().take_warnings();
    CHECK(warnings.size() == 1);
    CHECK_THAT(text_of(warnings), has_text("gone.png: warning: cannot load the image"));
}

} // namespace
} // namespace kladfall
