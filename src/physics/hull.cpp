#include "physics/hull.hpp"
#include "base/simple_polygon.hpp"

namespace kladfall {
namespace {

constexpr std::size_t most_corners = 8; // b2_maxPolygonVertices
/// px. No two corners are closer than the least bulge, so Box2D welds none.
constexpr float thin_bulge = 0.2F;
constexpr float thick_bulge = 0.66F;

/// How far a corner stands out from the line between its neighbours.
float bulge(PolygonView polygon, std::size_t i) {
    const Vec2 before = polygon[(i + polygon.size() - 1) % polygon.size()];
    return cross(polygon[i] - before, normalised(next_corner(polygon, i) - before));
}

/// Drops the flattest corners until Box2D can take the rest. May leave fewer than three.
void simplify(Polygon& polygon, float least_bulge) {
    while (polygon.size() >= 3) {
        std::size_t flattest = 0;
        for (std::size_t i = 1; i < polygon.size(); ++i) {
            flattest = bulge(polygon, i) < bulge(polygon, flattest) ? i : flattest;
        }
        if (polygon.size() <= most_corners && bulge(polygon, flattest) >= least_bulge) {
            return;
        }
        polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(flattest));
    }
}

/// Blunt corners let a block ride over the seams between the blocks that it slides on.
Polygon blunted(const Polygon& box) {
    constexpr float cut = 1; // px
    Polygon result = box;
    for (std::size_t i = 0; i < box.size(); ++i) {
        const Vec2 out = normalised(outward_normal(box, i) + outward_normal(box, (i + 1) % 4));
        result = clipped(result, next_corner(box, i) - out * cut, out);
    }
    return result;
}

/// A rod along a sliver, which has nothing left once it is inset.
Polygon rod_along(PolygonView sliver, Hulls kind) {
    const float half_width = kind == Hulls::thick ? 0.35F : skin / 2;
    const float half_length = std::max(half_width, skin); // at least
    const Vec2 axis = long_axis(sliver);
    const Vec2 centre = centroid(sliver);
    const auto [low, high] = span_along(sliver, axis);
    const float along = dot(centre, axis);
    const Rect rod{{std::min(low - along + skin, -half_length), -half_width},
                   {std::max(high - along - skin, half_length), half_width}};
    return transformed(rod.corners(), {centre, std::atan2(axis.y, axis.x)});
}

Polygon collision_hull(PolygonView convex, Hulls kind) {
    // A hair under the skin, so that blocks which are stacked exactly touch from the first tick.
    // Else each would fall until the one below had stopped, and glass would break in a tall stack.
    constexpr float inset = skin - 0.01F;
    Polygon hull(convex.begin(), convex.end());
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Vec2 out = outward_normal(convex, i);
        hull = clipped(hull, convex[i] - out * inset, out);
    }
    if (hull.size() == 4 && area(hull) > tile_size * tile_size / 2) {
        hull = blunted(hull);
    }
    simplify(hull, kind == Hulls::thick ? thick_bulge : thin_bulge);
    return area(hull) > area(convex) / 3 ? hull : rod_along(convex, kind);
}

} // namespace

std::vector<Polygon> collision_hulls(PolygonView outline, Hulls kind) {
    std::vector<Polygon> hulls = convex_parts(outline, most_corners);
    for (Polygon& hull : hulls) {
        hull = collision_hull(hull, kind);
    }
    if (hulls.empty()) {
        hulls.push_back(rod_along(outline, kind));
    }
    return hulls;
}

} // namespace kladfall
