#include "base/polygon.hpp"

namespace kladfall {

Polygon to_polygon(Rect rect) {
    const auto corners = rect.corners();
    return {corners.begin(), corners.end()};
}

// Sums are taken from the first corner: far from the origin they would lose their precision.
float area(PolygonView polygon) {
    float twice = 0;
    for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
        twice += cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    }
    return twice / 2;
}

Vec2 centroid(PolygonView polygon) {
    Vec2 sum;
    float weight = 0;
    for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
        const Vec2 a = polygon[i] - polygon[0];
        const Vec2 b = polygon[i + 1] - polygon[0];
        sum += (a + b) * cross(a, b);
        weight += cross(a, b);
    }
    return weight == 0 ? polygon[0] : polygon[0] + sum / (3 * weight);
}

float second_moment(PolygonView polygon) {
    float sum = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = next_corner(polygon, i);
        sum += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b));
    }
    return sum / 12;
}

Rect bounds(PolygonView polygon) {
    Rect box{polygon[0], polygon[0]};
    for (const Vec2 corner : polygon) {
        box = box.joined({corner, corner});
    }
    return box;
}

float reach(PolygonView polygon) {
    float farthest = 0;
    for (const Vec2 corner : polygon) {
        farthest = std::max(farthest, dot(corner, corner));
    }
    return std::sqrt(farthest);
}

bool contains(PolygonView polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = next_corner(polygon, i);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

Vec2 nearest_on_outline(PolygonView polygon, Vec2 point) {
    Vec2 nearest = polygon[0];
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 edge = next_corner(polygon, i) - polygon[i];
        const float along =
            dot(edge, edge) > 0 ? dot(point - polygon[i], edge) / dot(edge, edge) : 0;
        const Vec2 foot = polygon[i] + edge * std::clamp(along, 0.0F, 1.0F);
        if (dot(foot - point, foot - point) < dot(nearest - point, nearest - point)) {
            nearest = foot;
        }
    }
    return nearest;
}

float distance_to_outline(PolygonView polygon, Vec2 point) {
    return length(nearest_on_outline(polygon, point) - point);
}

std::pair<float, float> span_along(PolygonView polygon, Vec2 axis) {
    std::pair span{dot(polygon[0], axis), dot(polygon[0], axis)};
    for (const Vec2 corner : polygon) {
        span = {std::min(span.first, dot(corner, axis)), std::max(span.second, dot(corner, axis))};
    }
    return span;
}

Vec2 long_axis(PolygonView polygon) {
    Vec2 best{1, 0};
    float longest = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 axis = normalised(next_corner(polygon, i) - polygon[i]);
        if (const auto [low, high] = span_along(polygon, axis); high - low > longest) {
            longest = high - low;
            best = axis;
        }
    }
    return best;
}

void transform_into(Polygon& result, PolygonView polygon, Pose pose) {
    const Vec2 x_axis = rotated({1, 0}, pose.angle);
    result.resize(polygon.size());
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        result[i] = pose.position + x_axis * polygon[i].x + perpendicular(x_axis) * polygon[i].y;
    }
}

Polygon transformed(PolygonView polygon, Pose pose) {
    Polygon result;
    transform_into(result, polygon, pose);
    return result;
}

Polygon clipped(PolygonView polygon, Vec2 point, Vec2 normal) {
    // A corner this close to the line counts as on it; a cut there would double the corner.
    constexpr float on_the_line = 1e-3F;
    const auto ahead = [&](Vec2 corner) {
        const float distance = dot(corner - point, normal);
        return std::abs(distance) < on_the_line ? 0 : distance;
    };
    Polygon result;
    result.reserve(polygon.size() + 1);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 next = next_corner(polygon, i);
        const float from = ahead(polygon[i]);
        const float to = ahead(next);
        if (from <= 0) {
            result.push_back(polygon[i]);
        }
        if (from * to < 0) {
            result.push_back(lerp(polygon[i], next, from / (from - to)));
        }
    }
    return result.size() < 3 ? Polygon{} : result;
}

Polygon intersection(PolygonView polygon, PolygonView window) {
    Polygon result(polygon.begin(), polygon.end());
    for (std::size_t i = 0; i < window.size() && !result.empty(); ++i) {
        result = clipped(result, window[i], outward_normal(window, i));
    }
    return result;
}

} // namespace kladfall
