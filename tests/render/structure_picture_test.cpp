#include "content/level_reader.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"
#include "support/program.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

constexpr Rect workshop{{}, {256, 256}};

int decals_named(const Game& game, std::string_view name) {
    const DecalMaterialId id = present(game.catalog->decals.materials.find(name));
    return static_cast<int>(std::ranges::count(game.effects.decals.active(), id, &Decal::material));
}

TEST_CASE("a picture of any size beside the level is stretched over all of a bond") {
    const auto [width, height] = GENERATE(table<int, int>({{2, 2}, {96, 64}, {1000, 302}}));
    constexpr std::array<Colour, 4> quarters{
        {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}}};
    Raster picture(width, height);
    for (const Cell pixel : CellRange{{}, {width - 1, height - 1}}) {
        picture.at(pixel.x, pixel.y) =
            quarters.at(2 * pixel.x / width + 2 * (2 * pixel.y / height));
    }
    const Scratch scratch;
    scratch.write("flag.png", encode_png(picture));
    const std::string text = "mode = 'sandbox'\nmap = '''\n" + room(8, 7) + "'''\n" +
                             tiles_at({2, 2}, {1, 2}, "picture = 'flag.png'") +
                             block_at(3, 2, 64, "wood", "bond = 'one'");
    const Parsed<Level> level = parse_level(text, scratch.path("level.toml"), installed().catalog);
    CHECK(text_of(level.diagnostics).empty());

    const Raster frame =
        Frames(workshop.size()).of(TestGame(present(level.value), installed().catalog, 0));
    int wrong = 0;
    for (const Cell pixel : CellRange{{3, 3}, {92, 60}}) {
        const bool on_a_border = std::abs(pixel.x - 48) < 2 || std::abs(pixel.y - 32) < 2;
        wrong += !on_a_border && frame.at(64 + pixel.x, 64 + pixel.y) !=
                                     quarters.at(pixel.x / 48 + 2 * (pixel.y / 32))
                     ? 1
                     : 0;
    }
    CHECK(wrong == 0); // so there is no seam either
}

TEST_CASE("a turned structure looks the same once a member has split, and has no pinholes") {
    const int angle = GENERATE(0, 33, 200);
    const ArenaOptions options{block_at(
        2, 2, 128, "stone",
        fmt::format("bond = 'a'\nanchored = true\nangle = {}\npicture = 'pictures/idol.png'",
                    angle))};
    TestGame whole = arena(room(8, 7), options);
    TestGame split = arena(room(8, 7), options);
    split.play("1 destroy 128 128");
    split.effects.particles = Particles(0);
    split.effects.debris = whole.effects.debris;
    split.settings.shake = false;
    REQUIRE(split.bearing_count() == 4);

    Frames frames(workshop.size());
    CAPTURE(angle);
    CHECK(differences(frames.of(whole), frames.of(split), Rect::around({128, 128}, {40, 40}))
              .size() <= 64);
}

TEST_CASE("GBot scores the sides of its cut, and a hard landing leaves fissures") {
    TestGame carved = arena(room(8, 6, "R"), {tiles_at({2, 3}, {3, 3})});
    carved.play("fly 1 4; fly 2 4");
    CHECK(decals_named(carved, "score") == 3);

    TestGame dropped = arena(room(8, 10), {tiles_at({2, 0}, {4, 4})});
    dropped.play("70 wait");
    CHECK(decals_named(dropped, "fissure") > 2);
}

TEST_CASE("a level's own decals outlast time, a full pool and a rewind") {
    TestGame game = arena(room(8, 4), {tiles_at({2, 2}, {2, 2}) +
                                       "[[decal]]\nmaterial = 'chalk_skull'\nat = [3, "
                                       "3]\n[[decal]]\nmaterial = 'chalk_arrow'\nat = [6, 1]"});
    const World start = game.world;
    game.settings.decals = {.capacity = 2, .hold_seconds = 0.1F, .fade_seconds = 0.1F};
    game.play("1 blast 96 96; 60 wait");
    game.rewind_to(start);
    CHECK(decals_named(game, "chalk_skull") == 4);
    CHECK(decals_named(game, "chalk_arrow") == 1);
}

TEST_CASE("a cloud of rubble that loses its shelf falls, and does not sink slowly") {
    TestGame game = arena(room(8, 20),
                          {.toml = "[[block]]\nat = [0, 4]\nsize = [256, 32]\nmaterial = 'dirt'\n" +
                                   tiles_at({2, 1}, {4, 3}),
                           .mode = Mode::sandbox});
    game.settings.size = limits_for(Detail::high);
    game.play("1 pointer 60 48; 1 pointer 200 48; 1 pointer 200 80; 1 pointer 60 80; 1 pointer 60 "
              "112; 1 pointer 200 112; 120 wait");
    game.play("1 destroy 100 140; 1 destroy 100 140; 1 pointer 0 150; 1 pointer 255 150; 1 pointer "
              "255 134; 1 pointer 0 134; 70 wait");
    int left_behind = 0;
    game.effects.rubble.for_each([&](const Fragment& /*fragment*/, const Motion& motion) {
        left_behind += motion.pose.position.y < 6 * tile_size ? 1 : 0;
    });
    CHECK(game.effects.rubble.count() > 200);
    CHECK(left_behind == 0);
}

} // namespace
} // namespace kladfall
