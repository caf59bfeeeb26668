#include "base/sweep.hpp"

#include <limits>

namespace kladfall {
namespace {

constexpr float forever = std::numeric_limits<float>::infinity();

/// The separating axis test, in time: the shapes meet while their shadows overlap on every axis.
struct Meeting {
    float touch = -forever;
    float sink = -forever; ///< when the overlap passes the slack
    float part = forever;
    Vec2 normal;

    /// False once it is certain that they never meet.
    bool add_axis(Vec2 axis, Rect box, Vec2 move, PolygonView obstacle, float slack) {
        const Vec2 half = box.size() / 2;
        const float radius = std::abs(axis.x) * half.x + std::abs(axis.y) * half.y;
        const float speed = dot(move, axis);
        const Vec2 forward = speed < 0 ? -axis : axis;
        float near = forever;
        float far = -forever;
        for (const Vec2 corner : obstacle) {
            const float distance = dot(corner - box.centre(), forward);
            near = std::min(near, distance - radius);
            far = std::max(far, distance + radius);
        }
        const float pace = std::abs(speed);
        if (pace < 1e-6F) {
            return near <= -slack && far >= slack;
        }
        touch = std::max(touch, near / pace);
        if ((near + slack) / pace > sink) {
            sink = (near + slack) / pace;
            normal = -forward;
        }
        part = std::min(part, (far - slack) / pace);
        return sink <= part && sink <= 1 && part > 0;
    }
};

} // namespace

std::optional<SweepHit> sweep(Rect box, Vec2 move, PolygonView obstacle, float slack) {
    Meeting meeting;
    const auto may_meet = [&](Vec2 axis) {
        return meeting.add_axis(axis, box, move, obstacle, slack);
    };
    if (!may_meet({1, 0}) || !may_meet({0, 1})) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < obstacle.size(); ++i) {
        const Vec2 edge = next_corner(obstacle, i) - obstacle[i];
        if (edge.x != 0 && edge.y != 0 && !may_meet(outward_normal(obstacle, i))) {
            return std::nullopt;
        }
    }
    if (meeting.sink < 0) {
        return SweepHit{};
    }
    return SweepHit{std::max(meeting.touch, 0.0F), meeting.normal};
}

float length_inside(PolygonView convex, Vec2 from, Vec2 to) {
    float enters = 0;
    float leaves = 1;
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Vec2 edge = next_corner(convex, i) - convex[i];
        const float first = cross(edge, from - convex[i]); // positive on the inner side
        const float last = cross(edge, to - convex[i]);
        if (first <= 0 && last <= 0) {
            return 0;
        }
        if (first < 0) {
            enters = std::max(enters, first / (first - last));
        } else if (last < 0) {
            leaves = std::min(leaves, first / (first - last));
        }
    }
    return std::max(leaves - enters, 0.0F) * length(to - from);
}

Gap gap_between(PolygonView first, PolygonView second) {
    Gap widest{-forever};
    const auto try_edges = [&](PolygonView own, PolygonView other, float sign) {
        for (std::size_t i = 0; i < own.size(); ++i) {
            const Vec2 normal = outward_normal(own, i);
            float width = forever;
            for (const Vec2 corner : other) {
                width = std::min(width, dot(corner - own[i], normal));
            }
            widest = width > widest.width ? Gap{width, normal * sign} : widest;
        }
    };
    try_edges(first, second, 1);
    try_edges(second, first, -1);
    return widest;
}

} // namespace kladfall
