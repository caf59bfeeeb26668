#include "render/enlarger.hpp"
#include "render/offscreen.hpp"
#include "render/viewport.hpp"
#include "support/arena.hpp"

namespace kladfall {
namespace {

Rect tiles(int width, int height) {
    return {{}, Cell{width, height}.corner()};
}

TEST_CASE("the usual arena fits any window that has a pixel for each of its own") {
    const Vec2 window =
        GENERATE(Vec2{1280, 720}, Vec2{1920, 1080}, Vec2{2560, 1440}, Vec2{3840, 2160},
                 Vec2{1366, 768}, Vec2{1031, 911}, Vec2{3440, 1440});
    const Viewport viewport = Viewport::fit(window, tiles(32, 22), {});
    CAPTURE(window, viewport.scale);
    CHECK(viewport.view.contains({0, 0}));
    CHECK(viewport.view.contains({1023, 703}));
    CHECK(viewport.to_window({0, 16}).y >= hud_height * ui_scale(window) - 2);
    CHECK(viewport.view.min == rounded(viewport.view.min));
}

TEST_CASE("the scale is whole where that wastes little, and never under one") {
    CHECK(Viewport::fit({1280, 720}, tiles(32, 22), {}).scale == 1);
    CHECK(Viewport::fit({1366, 768}, tiles(32, 22), {}).scale == 1);
    CHECK(Viewport::fit({2560, 1440}, tiles(32, 22), {}).scale == 2);
    CHECK(Viewport::fit({1280, 720}, tiles(20, 11), {}).scale == 2);
    CHECK(Viewport::fit({640, 400}, tiles(32, 22), {}).scale == 1);
}

TEST_CASE("a large arena scrolls around the focus, up to its edges") {
    const auto view = [](Vec2 focus) {
        return Viewport::fit({1280, 720}, tiles(100, 100), focus).view;
    };
    CHECK(view({1500, 1400}).centre() == Vec2{1500, 1400});
    CHECK(view({10, 10}).min == Vec2{0, -hud_height});
    CHECK(view({3190, 3190}).max == Vec2{3200, 3200});
}

TEST_CASE(
    "at any scale, each pixel of art is equally wide and has at most one soft pixel at an edge") {
    const float scale = GENERATE(1.0F, 1.0666667F, 1.5F, 2.0F, 2.7F, 3.0F);
    Raster stripes(60, 60, {0, 0, 0});
    for (const Cell pixel : CellRange{{}, {59, 59}}) {
        stripes.at(pixel.x, pixel.y) = {static_cast<std::uint8_t>(pixel.x % 3 == 1 ? 255 : 0), 0,
                                        static_cast<std::uint8_t>(pixel.y % 3 == 1 ? 255 : 0)};
    }
    const Offscreen window(Vec2{60, 60} * scale);
    Enlarger(window.renderer()).show(stripes, scale);
    const Raster shown = window.picture();

    for (int stripe = 0; stripe < 19; ++stripe) {
        Vec2 width;
        int soft = 0;
        for (int i = floor_to_int(static_cast<float>(3 * stripe) * scale + 0.01F);
             i < floor_to_int(static_cast<float>(3 * stripe + 3) * scale + 0.01F); ++i) {
            width +=
                Vec2{static_cast<float>(shown.at(i, 7).r), static_cast<float>(shown.at(7, i).b)} /
                255;
            soft += shown.at(i, 7).r > 2 && shown.at(i, 7).r < 253 ? 1 : 0;
        }
        CAPTURE(scale, stripe);
        CHECK(width.x == Approx(scale).margin(0.02));
        CHECK(width.y == Approx(scale).margin(0.02));
        CHECK(soft <= 2);
    }
}

} // namespace
} // namespace kladfall
