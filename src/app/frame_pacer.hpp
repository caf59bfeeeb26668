#pragma once

#include "app/window.hpp"
#include "effects/frame_meter.hpp"
#include <chrono>

namespace kladfall {

/// Shows each frame at the display's pace, and says how long it took.
class FramePacer {
public:
    /// Call it when the frame is drawn. It returns when the next may begin.
    FrameTiming present(const Window& window);

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace kladfall
