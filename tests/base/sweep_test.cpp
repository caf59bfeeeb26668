#include "base/random.hpp"
#include "base/sweep.hpp"
#include "support/catch.hpp"

namespace kladfall {
namespace {

TEST_CASE("a sweep stops at the first touch, and misses only what it never overlaps") {
    Random random(7);
    int hits = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const Polygon obstacle =
            transformed(Rect::around({}, {20, 8}).corners(), {{}, random.between(0, 7)});
        const Rect box =
            Rect::around({random.between(-90, -40), random.between(-60, 60)}, {10, 14});
        const Vec2 move{random.between(0, 200), random.between(-90, 90)};
        const auto shared_area = [&](float t) {
            return area(intersection(obstacle, box.moved(move * t).corners()));
        };

        const std::optional<SweepHit> hit = sweep(box, move, obstacle, 0);
        float most_on_the_way = 0;
        for (int step = 0; step <= 50; ++step) {
            most_on_the_way = std::max(most_on_the_way, shared_area((hit ? hit->fraction : 1) *
                                                                    static_cast<float>(step) / 50));
        }
        CHECK(most_on_the_way < 0.01F);
        if (hit) {
            ++hits;
            CHECK(overlaps(box.moved(move * hit->fraction).grown(0.01F), obstacle, 0));
            CHECK(dot(hit->normal, move) < 0);
        }
    }
    CHECK(hits > 100);
}

} // namespace
} // namespace kladfall
