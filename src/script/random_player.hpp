#pragma once

#include "base/random.hpp"
#include "sim/inputs.hpp"
#include <span>

namespace kladfall {

/// Mashes the buttons and flings GBot about, the same way for the same seed.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

    Inputs next() {
        if (--ticks_left_ <= 0) {
            ticks_left_ = random_.within(Range<int>{1, 45});
            for (Buttons& buttons : std::span(held_.runners).first(max_starts)) {
                const int across = random_.below(5);
                const int along = random_.below(4);
                buttons = {across < 2, across > 2, along == 0, along == 1, random_.chance(0.5F)};
            }
            const int speed = random_.chance(0.1F) ? 60 : 6;
            held_.gbots[0] = {random_.within(Range<int>{-speed, speed}),
                              random_.within(Range<int>{-speed, speed})};
        }
        return held_;
    }

private:
    Random random_;
    Inputs held_;
    int ticks_left_ = 0;
};

} // namespace kladfall
