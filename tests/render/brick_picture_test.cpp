#include "support/frames.hpp"

namespace kladfall {
namespace {

TEST_CASE("every mixed state of a brick is drawn quarter by quarter") {
    const int left = GENERATE(0, 1, 2, 3);
    const int right = GENERATE(0, 1, 2, 3);
    if (left + right >= 4) {
        return;
    }
    auto game = arena("..B..\n#####");
    Frames frames({160, 64});
    const Raster whole = frames.of(game);
    for (int hit = 0; hit < left + right; ++hit) {
        game.world.arena.hit_brick({2, 0}, hit < left ? Side::left : Side::right, 0);
    }
    const Raster damaged = frames.of(game);
    const Brick brick = *game.world.arena.brick({2, 0});
    while (game.world.arena.solid({2, 0})) {
        game.world.arena.hit_brick({2, 0}, Side::left, 0);
    }
    const Raster gone = frames.of(game);

    for (int quarter = 0; quarter < 4; ++quarter) {
        const Rect area = brick.quarter_rect(quarter);
        CAPTURE(brick.quarters(), quarter);
        CHECK(differences(damaged, gone, area).size() == (brick.intact(quarter) ? 8 * 32 : 0));
        const bool exposed = (quarter > 0 && !brick.intact(quarter - 1)) ||
                             (quarter < 3 && !brick.intact(quarter + 1));
        CHECK(differences(damaged, whole, area).empty() == (brick.intact(quarter) && !exposed));
    }
}

TEST_CASE(
    "each stage of regrowth looks different, the last moments flash, and the end is the start") {
    auto game = arena("P.B..\n#####");
    Frames frames({160, 64});
    const Rect cell = Cell{2, 0}.rect();
    std::vector<Raster> pictures{frames.of(game)};
    game.play("shoot right 4");
    for (const char* wait : {"300 wait", "360 wait", "360 wait", "290 wait", "12 wait"}) {
        game.play(wait);
        const Raster picture = frames.of(game);
        for (const Raster& earlier : pictures) {
            CHECK(differences(picture, earlier, cell).size() > 40);
        }
        pictures.push_back(picture);
    }
    game.play("200 wait");
    CHECK(differences(frames.of(game), pictures[0], {cell.centre(), cell.max}).empty());
}

} // namespace
} // namespace kladfall
