#pragma once

#include "effects/frame_meter.hpp"
#include "panels/commands.hpp"

namespace kladfall {

/// The limits of the minimum block size and of debris, beside a plot of the frame time.
class PerformancePanel {
public:
    /// For every frame, shown or not, so that it opens with a history.
    void record(FrameTiming frame);
    void draw(bool& open, const DebugContext& context, const FrameMeter& meter) const;

private:
    static constexpr int frames = 240;

    std::array<float, frames> intervals_{}; ///< ms, in a ring
    std::array<float, frames> busy_{};
    int next_ = 0;
};

} // namespace kladfall
