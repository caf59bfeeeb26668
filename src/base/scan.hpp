#pragma once

#include "base/polygon.hpp"

#include <algorithm>
#include <array>

namespace kladfall {

/// A grid of squares, such as pixels, on which polygons are filled by the squares' centres.
/// Polygons that share an edge share no square and leave none out.
struct Scan {
    Vec2 corner;
    float pitch = 1; ///< the side of a square
    int columns = 0;
    int rows = 0;

    /// Calls `fill(row, first, end)` for each run of squares in a simple polygon.
    template <typename Fill>
    void for_each_run(PolygonView polygon, Fill fill) const {
        if (polygon.empty()) {
            return;
        }
        const Rect extent = bounds(polygon).moved(-corner);
        std::array<float, 64> crossings; // NOLINT(*-member-init): filled for each row
        const int end_row = first_past(extent.max.y, rows);
        for (int row = first_past(extent.min.y, rows); row < end_row; ++row) {
            const float line = corner.y + (static_cast<float>(row) + 0.5F) * pitch;
            std::size_t count = 0;
            for (std::size_t i = 0; i < polygon.size() && count < crossings.size(); ++i) {
                const Vec2 a = polygon[i];
                const Vec2 b = next_corner(polygon, i);
                if ((a.y <= line) != (b.y <= line)) {
                    crossings[count++] = a.x - corner.x + (b.x - a.x) * (line - a.y) / (b.y - a.y);
                }
            }
            if (count == 2) {
                const auto [left, right] = std::minmax(crossings[0], crossings[1]);
                fill(row, first_past(left, columns), first_past(right, columns));
                continue;
            }
            std::ranges::sort(std::span(crossings).first(count));
            for (std::size_t i = 0; i + 1 < count; i += 2) {
                fill(row, first_past(crossings[i], columns), first_past(crossings[i + 1], columns));
            }
        }
    }

private:
    /// The first square whose centre is at or past `edge`.
    [[nodiscard]] int first_past(float edge, int limit) const {
        return std::clamp(-floor_to_int(0.5F - edge / pitch), 0, limit);
    }
};

} // namespace kladfall
