#pragma once

#include "base/vec2.hpp"

#include <algorithm>
#include <array>

namespace kladfall {

/// An upright rectangle, from its top-left corner to its bottom-right one.
struct Rect {
    Vec2 min;
    Vec2 max;

    static constexpr Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Rect sized(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

    [[nodiscard]] constexpr Vec2 size() const { return max - min; }
    [[nodiscard]] constexpr Vec2 centre() const { return (min + max) / 2; }
    [[nodiscard]] constexpr Rect moved(Vec2 by) const { return {min + by, max + by}; }
    [[nodiscard]] constexpr Rect grown(float by) const {
        return {min - Vec2{by, by}, max + Vec2{by, by}};
    }

    /// The smallest rectangle that holds both.
    [[nodiscard]] constexpr Rect joined(Rect other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    /// Everything that it covers on its way.
    [[nodiscard]] constexpr Rect swept(Vec2 by) const { return joined(moved(by)); }

    [[nodiscard]] constexpr bool contains(Vec2 p) const {
        return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
    }

    /// Rectangles that only share an edge do not overlap.
    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y &&
               other.min.y < max.y;
    }

    [[nodiscard]] constexpr Vec2 nearest_to(Vec2 p) const {
        return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)};
    }

    /// Clockwise from the top left.
    [[nodiscard]] constexpr std::array<Vec2, 4> corners() const {
        return {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}};
    }
};

} // namespace kladfall
