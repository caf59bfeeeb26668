#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"

namespace kladfall {
namespace {

constexpr Rect small_room{{}, {192, 128}};

TEST_CASE("a health bar is drawn above what has visible health, and shrinks") {
    auto game = arena("......\n......\nP...L.\n######");
    Frames frames(small_room.size());
    const Raster whole = frames.of(game);
    game.play("shoot right 2");
    game.effects.particles = Particles(0);
    game.effects.decals.clear();
    game.effects.shake = {};
    const Raster hurt = frames.of(game);
    CHECK(whole.at(133, 58) == hurt.at(133, 58));
    CHECK(whole.at(152, 58) == whole.at(133, 58));
    CHECK(hurt.at(152, 58).r < 100);
    CHECK(whole.at(16, 57) != whole.at(133, 58)); // the runner's is not visible
}

TEST_CASE("sprites are stacked by layer, and their frames advance on a timer") {
    Catalog catalog = installed().catalog;
    TestGame game(sketch("......\n......\n..D...\n######"), catalog, 0);
    Frames frames(small_room.size());
    const Raster first = frames.of(game);
    game.effects.idled += 2;
    const Raster later = frames.of(game);
    CHECK_FALSE(differences(first, later, Cell{2, 2}.rect().grown(8)).empty());
    catalog.cast.archetypes[game.the("drone").type].sprites[2].layer = -5;
    CHECK(differences(later, frames.of(game), Cell{2, 2}.rect()).size() > 10);
}

TEST_CASE("a chest with no floor rests on a bracket") {
    const auto under = [](std::string_view map) {
        return Frames(small_room.size()).of(arena(map));
    };
    const Raster empty = under("......\n......\n......\n######");
    CHECK(differences(under("......\n..$...\n......\n######"), empty, Cell{2, 2}.rect()).size() >
          60);
}

TEST_CASE("a blast leaves no mark in an open window") {
    auto game = arena("......\n......\n......\n######",
                      {"[[window]]\nat = [1, 0]\nsize = [4, 3]", Mode::sandbox});
    Frames frames(small_room.size());
    game.play("1 blast 40 40; 200 wait");
    const Raster marked = frames.of(game);
    game.effects.decals.clear();
    const Raster clean = frames.of(game);
    CHECK_FALSE(differences(marked, clean, Cell{0, 1}.rect()).empty());
    CHECK(differences(marked, clean, {{48, 40}, {144, 80}}).empty());
}

TEST_CASE("a material's new texture shows on a block that is at rest") {
    Catalog retextured = installed().catalog;
    retextured.materials[material_id("stone")].texture = material("wood").texture;
    retextured.materials_text += "# changed";
    const Level level = sketch("......\n......\n..O...\n######");
    const TestGame after(level, retextured, 0);
    Frames frames(small_room.size());
    const Raster before = frames.of(TestGame(level, installed().catalog, 0));
    const Raster reloaded = frames.of(after);
    CHECK_FALSE(differences(reloaded, before, small_room).empty());
    CHECK(differences(reloaded, Frames(small_room.size()).of(after), small_room).empty());
}

TEST_CASE("the backdrop scrolls in parallax behind a window, and nowhere else") {
    const auto game =
        arena("......\n......\n......\n......", {"[[window]]\nat = [1, 1]\nsize = [4, 3]"});
    const Offscreen target(small_room.size());
    Display display(target.renderer(), installed().assets, installed().font);
    const auto seen_from = [&](float x) {
        display.draw_arena(game, {1, small_room, {x, 0}}, 1);
        return target.picture();
    };
    const Raster before = seen_from(0);
    const Raster after = seen_from(200);
    CHECK(differences(before, after, small_room).size() > 1000);
    CHECK(differences(before, after, small_room).size() ==
          differences(before, after, game.level.openings[0].rect()).size());
}

TEST_CASE("shake, flashes and high contrast each change the picture") {
    auto game = arena("......\n......\nP...L.\n######");
    game.play("shoot right 1");
    Frames frames(small_room.size());
    const Raster usual = frames.of(game);
    bool EffectSettings::* const setting =
        GENERATE(&EffectSettings::shake, &EffectSettings::flashes, &EffectSettings::high_contrast);
    game.settings.*setting = !(game.settings.*setting);
    CHECK(differences(usual, frames.of(game), small_room).size() > 100);
}

TEST_CASE("a hopper's block shows in front of it") {
    auto game = arena("......\n......\n..V...\n######");
    Frames frames(small_room.size());
    const Raster empty = frames.of(game);
    game.play("300 wait");
    CHECK(differences(empty, frames.of(game), Cell{2, 2}.rect()).size() > 900);
}

} // namespace
} // namespace kladfall
