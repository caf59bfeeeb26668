#include "app/tick_clock.hpp"
#include "support/catch.hpp"

namespace kladfall {
namespace {

TEST_CASE("the game has the same speed on any display") {
    const int hertz = GENERATE(24, 30, 50, 60, 75, 144, 240);
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * hertz; ++frame) {
        ticks += clock.advance(1.0 / hertz);
    }
    CHECK(static_cast<float>(ticks) + clock.blend() == Approx(600));
}

TEST_CASE("a long stall is not chased") {
    TickClock clock;
    CHECK(clock.advance(30) == TickClock::most_ticks_a_frame);
    CHECK(clock.advance(1.0 / 60) == 1);
}

} // namespace
} // namespace kladfall
