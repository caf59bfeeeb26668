#pragma once

#include "solver/route.hpp"
#include <atomic>
#include <future>

namespace kladfall {

/// Checks a level's design and plays its solution on another thread, one level at a time.
///
/// Box2D keeps counters that all its worlds share, so no other world may be built or stepped unless
/// the checker is `idle`.
class Checker {
public:
    struct Findings {
        std::vector<Diagnostic> warnings;
        std::string winner; ///< the first of the offered scripts that wins, if any does
        RouteTrace route;   ///< of that one, or else of the stored solution
    };

    Checker() = default;
    Checker(const Checker&) = delete;
    Checker(Checker&&) = delete;
    Checker& operator=(const Checker&) = delete;
    Checker& operator=(Checker&&) = delete;
    ~Checker() { stop(); }

    /// `catalog` must stay as it is until the checker is idle again.
    void start(Source level, const Catalog& catalog, std::vector<std::string> offered);
    /// Gives them once, and never those of a check that was cancelled.
    [[nodiscard]] std::optional<Findings> take_findings();
    [[nodiscard]] bool idle() const;
    /// It will be idle soon.
    void cancel() { cancelled_ = true; }
    /// Returns when it is idle.
    void wait() const;
    void stop() {
        cancel();
        wait();
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<Findings> work_;
};

} // namespace kladfall
