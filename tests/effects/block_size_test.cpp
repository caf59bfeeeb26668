#include "app/tick_clock.hpp"
#include "effects/frame_meter.hpp"
#include "effects/governor.hpp"
#include "support/catch.hpp"

namespace kladfall {
namespace {

TEST_CASE("the minimum block size follows the table, edges included") {
    const auto [fps, under_budget, at_budget] = GENERATE(table<float, int, int>({{240, 4, 8},
                                                                                 {55.01F, 4, 8},
                                                                                 {55, 8, 16},
                                                                                 {47, 8, 16},
                                                                                 {40, 8, 16},
                                                                                 {39.99F, 16, 16},
                                                                                 {30.01F, 16, 16},
                                                                                 {30, 16, 32},
                                                                                 {1, 16, 32}}));
    const SizeLimits classic = limits_for(Detail::classic);
    CAPTURE(fps);
    CHECK(minimum_block_size(0, fps, classic) == under_budget);
    CHECK(minimum_block_size(399, fps, classic) == under_budget);
    CHECK(minimum_block_size(400, fps, classic) == at_budget);
    CHECK(minimum_block_size(100'000, fps, classic) == at_budget);
}

TEST_CASE("the budget, the limits and the floor are settings") {
    CHECK(minimum_block_size(400, 60, {.block_budget = 401}) == 4);
    CHECK(minimum_block_size(0, 60, {.fast_fps = 100}) == 8);
    CHECK(minimum_block_size(0, 45, {.slow_fps = 50}) == 16);
    CHECK(minimum_block_size(400, 35, {.critical_fps = 35}) == 32);
    CHECK(minimum_block_size(0, 60, {.floor = 16}) == 16);
}

/// The meter and the governor together, fed with frames as the main loop feeds them.
struct Machine {
    FrameMeter meter;
    Governor governor{0, 60, {}};
    float pace = 1.0F / 60;
    TickClock clock;
    int changes = 0;

    void frame(float interval, float busy) {
        meter.add({interval, busy, pace});
        for (int due = clock.advance(interval); due > 0; --due) {
            const int before = governor.size();
            governor.step(0, meter.capable_fps(), {});
            changes += governor.size() != before ? 1 : 0;
        }
    }

    void run(float seconds, float fps, float busy_share = 1) {
        for (int i = 0; i < static_cast<int>(seconds * fps); ++i) {
            frame(1 / fps, busy_share / fps);
        }
    }
};

TEST_CASE("the governor answers a real drop within half a second") {
    Machine machine;
    const float before = GENERATE(60.0F, 240.0F);
    machine.pace = 1 / before;
    machine.run(2, before);
    REQUIRE(machine.governor.size() == 4);
    machine.run(0.5F, GENERATE(35.0F, 20.0F, 10.0F));
    CHECK(machine.governor.size() == 16);
}

TEST_CASE("the governor ignores a single hitch, however long") {
    Machine machine;
    const float hitch = GENERATE(0.05F, 0.3F, 5.0F);
    machine.run(GENERATE(0.0F, 1.0F), 60);
    machine.frame(hitch, hitch);
    machine.run(1, 60);
    CHECK(machine.changes == 0);
}

TEST_CASE("the governor waits before it goes finer, one step at a time") {
    Machine machine;
    machine.run(1, 20);
    machine.run(1.9F, 60);
    CHECK(machine.governor.size() == 16);
    machine.run(1, 60);
    CHECK(machine.governor.size() == 8);
    machine.run(2, 60);
    CHECK(machine.governor.size() == 4);
}

TEST_CASE("the size does not flap when the finer one is too slow, or the rate hovers on a limit") {
    Machine too_slow;
    Machine hovering;
    for (int half_second = 0; half_second < 240; ++half_second) {
        too_slow.run(0.5F, too_slow.governor.size() == 4 ? 50 : 60);
        hovering.run(0.5F, half_second % 2 == 0 ? 54 : 56);
    }
    CHECK(too_slow.changes <= 13); // in two minutes, ever more rarely
    CHECK(hovering.changes == 1);
}

TEST_CASE("a slow display or a frame cap is not a slow machine") {
    Machine machine;
    const float fps = GENERATE(50.0F, 30.0F);
    SECTION("a display") {
        machine.pace = 1 / fps;
        machine.run(5, fps, 0.016F * fps);
    }
    SECTION("a cap that the game was not told of") {
        machine.run(5, fps, 0.2F);
    }
    CHECK(machine.changes == 0);
    CHECK(machine.meter.shown_fps() == Approx(fps));
}

} // namespace
} // namespace kladfall
