#pragma once

#include "render/offscreen.hpp"
#include "support/arena.hpp"
#include "ui/display.hpp"

namespace kladfall {

/// Draws arenas pixel for pixel, from their top left, through one set of caches.
class Frames {
public:
    explicit Frames(Vec2 size)
        : target_(size), display_(target_.renderer(), installed().assets, installed().font),
          size_(size) {}

    Raster of(const Game& game) {
        display_.clear();
        display_.draw_arena(game, {1, {{}, size_}}, 1);
        return target_.picture();
    }

    Images& images() { return display_.images(); }

private:
    Offscreen target_;
    Display display_;
    Vec2 size_;
};

/// The middles of the pixels in `area` that differ, by more than `rounding` levels of 255.
inline std::vector<Vec2> differences(const Raster& a, const Raster& b, Rect area,
                                     int rounding = 0) {
    const auto distance = [](Colour p, Colour q) {
        return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b)});
    };
    std::vector<Vec2> places;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            const Vec2 place = Pixels{x, y}.vec() + Vec2{0.5F, 0.5F};
            if (area.contains(place) && distance(a.at(x, y), b.at(x, y)) > rounding) {
                places.push_back(place);
            }
        }
    }
    return places;
}

} // namespace kladfall
