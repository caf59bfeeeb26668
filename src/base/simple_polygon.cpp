#include "base/simple_polygon.hpp"

#include <algorithm>
#include <optional>

namespace kladfall {

namespace {

/// Positive for a clockwise turn at `b`. In double, which is exact for these floats' products.
double turn(Vec2 a, Vec2 b, Vec2 c) {
    return (double{b.x} - a.x) * (double{c.y} - b.y) - (double{b.y} - a.y) * (double{c.x} - b.x);
}

Vec2 corner_before(PolygonView polygon, std::size_t i) {
    return polygon[(i == 0 ? polygon.size() : i) - 1];
}

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    constexpr float near = 0.01F; // px
    const auto touches = [](Vec2 from, Vec2 to, Vec2 point) {
        return distance_to_outline(std::array{from, to}, point) < near;
    };
    return (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
           touches(a, b, c) || touches(a, b, d) || touches(c, d, a) || touches(c, d, b);
}

bool is_ear(PolygonView polygon, std::size_t i) {
    const Vec2 a = corner_before(polygon, i);
    const Vec2 b = polygon[i];
    const Vec2 c = next_corner(polygon, i);
    return turn(a, b, c) > 0 && std::ranges::none_of(polygon, [&](Vec2 p) {
               return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                      turn(c, a, p) >= 0;
           });
}

/// By clipping ears, the one with the shortest cut first.
std::vector<Polygon> triangulated(Polygon rest) {
    std::vector<Polygon> triangles;
    while (rest.size() >= 3) {
        const auto cut = [&](std::size_t i) {
            return length(next_corner(rest, i) - corner_before(rest, i));
        };
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < rest.size(); ++i) {
            if ((!best || cut(i) < cut(*best)) && is_ear(rest, i)) {
                best = i;
            }
        }
        if (!best) {
            break; // what is left is a line
        }
        triangles.push_back({corner_before(rest, *best), rest[*best], next_corner(rest, *best)});
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*best));
    }
    return triangles;
}

/// The two as one, if they share an edge.
std::optional<Polygon> joined_along_edge(PolygonView a, PolygonView b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (a[i] != next_corner(b, j) || b[j] != next_corner(a, i)) {
                continue;
            }
            Polygon both;
            for (std::size_t k = 1; k < a.size(); ++k) {
                both.push_back(a[(i + k) % a.size()]);
            }
            for (std::size_t k = 1; k < b.size(); ++k) {
                both.push_back(b[(j + k) % b.size()]);
            }
            return both;
        }
    }
    return std::nullopt;
}

} // namespace

Polygon tidied(PolygonView corners) {
    Polygon polygon(corners.begin(), corners.end());
    for (std::size_t i = 0; i < polygon.size() && polygon.size() > 2;) {
        const std::array shortcut{corner_before(polygon, i), next_corner(polygon, i)};
        if (distance_to_outline(shortcut, polygon[i]) < 1e-3F) {
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        } else {
            ++i;
        }
    }
    if (area(polygon) < 0) {
        std::ranges::reverse(polygon);
    }
    return polygon;
}

bool crosses_itself(PolygonView polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        for (std::size_t j = i + 2; j < polygon.size() - (i == 0 ? 1 : 0); ++j) {
            if (segments_meet(polygon[i], next_corner(polygon, i), polygon[j],
                              next_corner(polygon, j))) {
                return true;
            }
        }
    }
    return false;
}

bool is_convex(PolygonView polygon) {
    constexpr double rounding = 1e-3; // px: the depth of a dent that a cut may leave
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 before = corner_before(polygon, i);
        const Vec2 after = next_corner(polygon, i);
        if (const double bend = turn(before, polygon[i], after);
            bend < 0 && -bend > rounding * length(after - before)) {
            return false;
        }
    }
    return true;
}

std::vector<Polygon> convex_parts(PolygonView polygon, std::size_t most_corners) {
    if (polygon.size() <= most_corners && is_convex(polygon)) {
        return {{polygon.begin(), polygon.end()}};
    }
    // Hertel and Mehlhorn: triangulate, then undo each cut that no inner corner needs.
    std::vector<Polygon> parts = triangulated({polygon.begin(), polygon.end()});
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (std::size_t j = i + 1; j < parts.size(); ++j) {
            std::optional<Polygon> both = joined_along_edge(parts[i], parts[j]);
            if (both && both->size() <= most_corners && is_convex(*both)) {
                parts[i] = std::move(*both);
                parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(j));
                j = i;
            }
        }
    }
    std::ranges::transform(parts, parts.begin(), tidied);
    std::erase_if(parts, [](const Polygon& part) { return part.size() < 3; });
    return parts;
}

Polygon convex_cover(Polygon polygon) {
    return is_convex(polygon) ? std::move(polygon) : to_polygon(bounds(polygon));
}

} // namespace kladfall
