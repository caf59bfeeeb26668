#pragma once

#include <deque>

namespace kladfall {

/// One frame of the real window, in seconds.
struct FrameTiming {
    float interval = 0; ///< since the frame before
    float busy = 0;     ///< of that, spent simulating and drawing rather than waiting
    float pace = 0;     ///< the shortest interval that the display allows
};

/// The frame rate as the governor should see it: the median of the last moments, so that a real
/// drop shows within half a second and a single hitch never does.
class FrameMeter {
public:
    void add(FrameTiming frame);

    /// What the machine can do. A frame that waits for a slow display or a cap counts as fast.
    [[nodiscard]] float capable_fps() const;
    /// What the player sees.
    [[nodiscard]] float shown_fps() const;
    [[nodiscard]] float busy_seconds() const;

private:
    std::deque<FrameTiming> frames_;
    float span_ = 0;
};

} // namespace kladfall
