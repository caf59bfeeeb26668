#include "physics/split.hpp"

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

std::vector<Piece> split(const Piece& parent) {
    const Fragment& whole = parent.fragment;
    const std::vector<Polygon> parts = quarters(whole.outline);
    std::vector<Piece> children;
    children.reserve(parts.size());
    for (const Polygon& part : parts) {
        const Vec2 centre = centroid(part);
        Piece child = parent;
        child.fragment.outline = transformed(part, {-centre});
        child.fragment.picture_centre += centre;
        child.fragment.mass *= area(part) / area(whole.outline);
        child.fragment.lineage = whole.lineage.child(children.size(), parts.size());
        child.fragment.fresh_edges = edges_off_the_outline(part, whole.outline);
        child.motion.pose.position = parent.motion.pose.to_world(centre);
        child.motion.velocity = parent.motion.velocity_at(child.motion.pose.position);
        children.push_back(std::move(child));
    }
    return children;
}

} // namespace kladfall
