#include "effects/frame_meter.hpp"

#include <algorithm>
#include <vector>

namespace kladfall {
namespace {

constexpr float window_seconds = 0.4F;
constexpr std::size_t least_frames = 3; // the fewest whose median ignores one hitch
constexpr float shortest_frame = 1e-3F;

/// With too few frames to judge by, it assumes 60 FPS.
template <typename Seconds>
float median(const std::deque<FrameTiming>& frames, Seconds seconds) {
    if (frames.size() < least_frames) {
        return 1.0F / 60;
    }
    std::vector<float> values(frames.size());
    std::ranges::transform(frames, values.begin(), seconds);
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return std::max(*middle, shortest_frame);
}

float needed_seconds(const FrameTiming& frame) {
    const bool kept_pace = frame.interval <= frame.pace * 1.1F;
    const bool mostly_idle = frame.busy < frame.interval / 2; // a frame cap from outside the game
    return kept_pace || mostly_idle ? frame.busy : frame.interval;
}

} // namespace

void FrameMeter::add(FrameTiming frame) {
    frames_.push_back(frame);
    span_ += frame.interval;
    while (frames_.size() > least_frames && span_ - frames_.front().interval >= window_seconds) {
        span_ -= frames_.front().interval;
        frames_.pop_front();
    }
}

float FrameMeter::capable_fps() const {
    return 1 / median(frames_, needed_seconds);
}

float FrameMeter::shown_fps() const {
    return 1 / median(frames_, [](const FrameTiming& frame) { return frame.interval; });
}

float FrameMeter::busy_seconds() const {
    return median(frames_, [](const FrameTiming& frame) { return frame.busy; });
}

} // namespace kladfall
