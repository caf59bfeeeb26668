#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace kladfall {

/// Runs `blocking` on this thread. If that takes longer than `period`, `chore` runs on another
/// thread after each period, until `blocking` is done. The two must share nothing.
void meanwhile(auto blocking, std::chrono::milliseconds period, auto chore) {
    const std::jthread helper([&](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never_notified;
        while (
            !never_notified.wait_for(lock, stop, period, [&] { return stop.stop_requested(); })) {
            chore();
        }
    });
    blocking();
}

} // namespace kladfall
