#pragma once

#include "base/units.hpp"

#include <algorithm>

namespace kladfall {

/// Turns the time that frames take into whole ticks, so the game has one speed on any display.
class TickClock {
public:
    /// After a longer stall the game slows down for a frame, rather than chase the lost time.
    static constexpr int most_ticks_a_frame = 5;

    /// How many ticks are due after this many more seconds.
    int advance(double seconds) {
        owed_ = std::min(owed_ + seconds * ticks_per_second, most_ticks_a_frame + 0.5);
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far it is toward the next tick, from 0 to 1, for drawing between two.
    [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

} // namespace kladfall
