#include "app/frame_pacer.hpp"
#include <thread>
#include <utility>

namespace kladfall {

FrameTiming FramePacer::present(const Window& window) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<float>;
    SDL_RenderFlush(&window.renderer());
    const Seconds busy = Clock::now() - start_;
    SDL_RenderPresent(&window.renderer());
    // Sleep, as vsync may be off or ignored. Waking 3% early leaves the pace to it if it works.
    const Seconds pace{window.pace()};
    std::this_thread::sleep_until(start_ +
                                  std::chrono::duration_cast<Clock::duration>(pace * 0.97F));
    const Clock::time_point last = std::exchange(start_, Clock::now());
    return {Seconds(start_ - last).count(), busy.count(), pace.count()};
}

} // namespace kladfall
