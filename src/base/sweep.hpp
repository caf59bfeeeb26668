#pragma once

#include "base/polygon.hpp"

#include <optional>

namespace kladfall {

struct SweepHit {
    float fraction = 0; ///< of the move, made before the touch
    Vec2 normal;        ///< out of the obstacle; zero if the two overlapped from the start
};

/// Moves `box` by `move` and finds where it first touches a convex obstacle, at any speed.
/// Overlaps no deeper than `slack` are ignored, so that a box can slide along what it rests on.
[[nodiscard]] std::optional<SweepHit> sweep(Rect box, Vec2 move, PolygonView obstacle, float slack);

[[nodiscard]] inline bool overlaps(Rect box, PolygonView obstacle, float slack) {
    return sweep(box, {}, obstacle, slack).has_value();
}

/// How much of the line from `from` to `to` lies inside a convex polygon, in px.
[[nodiscard]] float length_inside(PolygonView convex, Vec2 from, Vec2 to);

struct Gap {
    float width = 0; ///< negative for an overlap
    Vec2 normal;     ///< from the first shape toward the second
};

/// The widest gap between two convex polygons along the normal of any of their edges.
[[nodiscard]] Gap gap_between(PolygonView first, PolygonView second);

} // namespace kladfall
