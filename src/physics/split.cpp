#include "physics/split.hpp"
#include "base/hasher.hpp"
#include "base/simple_polygon.hpp"

namespace kladfall {
namespace {

std::vector<Polygon> quarters(PolygonView convex) {
    std::vector<Polygon> parts;
    for (const float down : {1.0F, -1.0F}) {
        const Polygon half = clipped(convex, {}, {0, down});
        for (const float right : {1.0F, -1.0F}) {
            parts.push_back(clipped(half, {}, {right, 0}));
        }
    }
    return parts;
}

std::vector<Polygon> halves(PolygonView convex) {
    const Vec2 axis = long_axis(convex);
    return {clipped(convex, {}, axis), clipped(convex, {}, -axis)};
}

/// A fan from the centre. A triangle is halved across its longest edge, or it would only get
/// thinner.
std::vector<Polygon> triangles(PolygonView convex) {
    std::vector<Polygon> parts;
    std::size_t longest = 0;
    const auto edge = [&](std::size_t i) { return length(next_corner(convex, i) - convex[i]); };
    for (std::size_t i = 0; i < convex.size(); ++i) {
        parts.push_back({convex[i], next_corner(convex, i), {}});
        longest = edge(i) > edge(longest) ? i : longest;
    }
    if (convex.size() > 3) {
        return parts;
    }
    const Vec2 from = convex[longest];
    const Vec2 to = next_corner(convex, longest);
    const Vec2 apex = convex[(longest + 2) % 3];
    return {{from, (from + to) / 2, apex}, {(from + to) / 2, to, apex}};
}

/// Wedges between cuts that radiate from the hit, which is drawn in far enough to be inside.
std::vector<Polygon> shards(const Fragment& whole, Vec2 hit) {
    const Lineage& lineage = whole.lineage;
    Random rng(mixed(mixed(static_cast<std::uint64_t>(lineage.root), lineage.path), lineage.bits));
    const Vec2 hub =
        (contains(whole.outline, hit) ? hit : nearest_on_outline(whole.outline, hit)) * 0.6F;
    const int count = whole.smaller_than(24) ? 4 : rng.within(Range<int>{5, 7});
    const float first = rng.between(0, 2 * pi);
    std::vector<Vec2> cuts;
    for (int i = 0; i < count; ++i) { // under half a turn apart, so each wedge is convex
        const float share =
            (static_cast<float>(i) + rng.between(-0.35F, 0.35F)) / static_cast<float>(count);
        cuts.push_back(rotated({1, 0}, first + 2 * pi * share));
    }
    std::vector<Polygon> parts;
    parts.reserve(cuts.size());
    for (std::size_t i = 0; i < cuts.size(); ++i) {
        parts.push_back(clipped(clipped(whole.outline, hub, -perpendicular(cuts[i])), hub,
                                perpendicular(next_corner(cuts, i))));
    }
    return parts;
}

std::vector<Polygon> cut_up(const Fragment& whole, Vec2 hit) {
    if (!is_convex(whole.outline)) {
        return convex_parts(whole.outline, whole.outline.size());
    }
    switch (whole.style) {
    case SplitStyle::halves: return halves(whole.outline);
    case SplitStyle::triangles: return triangles(whole.outline);
    case SplitStyle::shards: return shards(whole, hit);
    default: return quarters(whole.outline);
    }
}

std::uint32_t edges_off_the_outline(PolygonView part, PolygonView whole) {
    std::uint32_t edges = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(part.size(), 32); ++i) {
        if (distance_to_outline(whole, (part[i] + next_corner(part, i)) / 2) > 0.01F) {
            edges |= 1U << i;
        }
    }
    return edges;
}

} // namespace

std::vector<Piece> split(const Piece& parent, Vec2 hit) {
    const Fragment& whole = parent.fragment;
    if (whole.prop) {
        return {};
    }
    std::vector<Polygon> parts = cut_up(whole, parent.motion.pose.to_local(hit));
    std::erase_if(parts, [](const Polygon& part) { return area(part) <= 0; });
    float total_area = 0;
    for (const Polygon& part : parts) {
        total_area += area(part);
    }
    std::vector<Piece> children;
    children.reserve(parts.size());
    for (const Polygon& part : parts) {
        const Vec2 centre = centroid(part);
        Piece child = parent;
        child.fragment.set_outline(transformed(part, {-centre}));
        child.fragment.picture_centre += centre;
        child.fragment.mass *= area(part) / total_area;
        child.fragment.destructible = whole.destructible.scaled(area(part) / total_area);
        child.fragment.parent_stage = static_cast<std::uint8_t>(whole.destructible.stage());
        child.fragment.lineage = whole.lineage.child(children.size(), parts.size());
        child.fragment.fresh_edges = edges_off_the_outline(part, whole.outline);
        child.motion.pose.position = parent.motion.pose.to_world(centre);
        child.motion.velocity = parent.motion.velocity_at(child.motion.pose.position);
        children.push_back(std::move(child));
    }
    return children;
}

} // namespace kladfall
