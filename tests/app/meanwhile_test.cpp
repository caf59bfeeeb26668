#include "app/meanwhile.hpp"
#include "support/catch.hpp"

#include <atomic>

namespace kladfall {
namespace {

TEST_CASE("ticks go on while a frame is held up, and only then") {
    std::atomic<int> ticks = 0;
    const auto tick = [&] {
        ++ticks;
        ticks.notify_all();
    };
    meanwhile([] {}, std::chrono::hours(1), tick);
    CHECK(ticks == 0);

    const auto held_up_for_three_ticks = [&] {
        for (int seen = 0; seen < 3; seen = ticks) {
            ticks.wait(seen);
        }
    };
    meanwhile(held_up_for_three_ticks, std::chrono::milliseconds(1), tick);
    CHECK(ticks >= 3);
}

} // namespace
} // namespace kladfall
