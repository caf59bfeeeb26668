#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace kladfall {

/// How long each tick or frame of a benchmark took, in milliseconds.
class Timings {
public:
    /// Counts the time of `work` if that gives true, and gives the same.
    template <typename Work>
    bool time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        const bool counts = work();
        const std::chrono::duration<double, std::milli> spent =
            std::chrono::steady_clock::now() - start;
        if (counts) {
            add(spent.count());
        }
        return counts;
    }

    void add(double ms) { times_.push_back(ms); }

    [[nodiscard]] std::size_t count() const { return times_.size(); }
    [[nodiscard]] double total() const {
        return std::accumulate(times_.begin(), times_.end(), 0.0);
    }

    /// The least time that this share of them kept within.
    [[nodiscard]] double quantile(double share) const { return quantile_of(times_, share); }
    /// The mean of one of so many equal stretches.
    [[nodiscard]] double mean_of_part(std::size_t part, std::size_t parts) const {
        const std::span stretch =
            std::span(times_).subspan(part * count() / parts, count() / parts);
        return std::accumulate(stretch.begin(), stretch.end(), 0.0) /
               static_cast<double>(stretch.size());
    }

    /// The median of the last 20.
    [[nodiscard]] double recent() const {
        return quantile_of(std::span(times_).last(std::min<std::size_t>(count(), 20)), 0.5);
    }

private:
    static double quantile_of(std::span<const double> times, double share) {
        std::vector<double> sorted(times.begin(), times.end());
        std::ranges::sort(sorted);
        const double rank = std::max(std::ceil(share * static_cast<double>(sorted.size())), 1.0);
        return sorted.empty() ? 0 : sorted[static_cast<std::size_t>(rank) - 1];
    }

    std::vector<double> times_;
};

} // namespace kladfall
