#include "tiled/shapes.hpp"

#include "base/find.hpp"
#include "base/text.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

Draft::Pairs to_pairs(const Polygon& points) {
    Draft::Pairs pairs(points.size());
    std::ranges::transform(points, pairs.begin(), to_pair);
    return pairs;
}

bool nearly_same(const TiledShape& a, const TiledShape& b) {
    return coincide(a.pose.position, b.pose.position) && coincide(a.size, b.size) &&
           std::abs(a.degrees - b.degrees) < 0.01 &&
           std::ranges::equal(a.points, b.points, coincide);
}

/// A level's `at` cannot be negative, but that of a turned block beside the map's edge is. Such a
/// block is written as a polygon, whose corners can be.
void keep_at_inside(Draft::Entry& block, const Polygon& outline) {
    const auto shape = lower_case(block.get<std::string>("shape", "square"));
    if (!find_index(shape_names, shape)) {
        return; // it must stay, for the level's reader to refuse
    }
    const Vec2 at = to_vec(block.get<Draft::Pair>("at"));
    const Vec2 inside{std::max(at.x, 0.0F), std::max(at.y, 0.0F)};
    const Vec2 shift = (at - inside) * tile_size;
    if (inside != at) {
        block.set("at", to_pair(inside));
    }
    if (length(shift) > rounding_slack) {
        block.erase("size");
        block.erase("shape");
        block.set("points", to_pairs(transformed(outline, {shift})));
    }
}

} // namespace

const std::optional<Prop>& prop_of(const Draft::Entry& block, const Catalog& catalog) {
    return catalog.materials[shape_of(block, catalog).material].prop;
}

TiledShape tiled_shape_of(const Draft::Entry& block, const Catalog& catalog) {
    const BlockSpec spec = shape_of(block, catalog);
    const Vec2 centre = centroid(spec.outline);
    TiledShape shape{.pose = {spec.corner + centre - rotated(centre, spec.angle), spec.angle},
                     .degrees = block.get<double>("angle")};
    const Rect extent = bounds(spec.outline);
    if (prop_of(block, catalog) ||
        (block.find("points") == nullptr && spec.outline == to_polygon(extent))) {
        shape.size = extent.size();
    } else {
        shape.points = spec.outline;
    }
    return shape;
}

void place_block(Draft::Entry& block, const TiledShape& shape, const Draft::Entry* before,
                 const Catalog& catalog) {
    const bool prop = prop_of(block, catalog).has_value();
    if (before != nullptr && block.find("shape") == nullptr &&
        prop == prop_of(*before, catalog).has_value() &&
        nearly_same(shape, tiled_shape_of(*before, catalog))) {
        for (const std::string_view key : geometry_keys) {
            if (const Draft::Value* value = before->find(key)) {
                block.set(key, *value);
            }
        }
        return;
    }
    block.fields.emplace(block.fields.begin(), "at", Draft::Pair{});
    if (!prop && shape.points.empty()) {
        block.set("size",
                  block.find("shape") != nullptr ? to_pair(shape.size) : size_value(shape.size));
    } else if (!prop) {
        block.set("points", to_pairs(shape.points));
    }
    if (shape.degrees != 0) {
        block.set("angle", shape.degrees);
    }
    // A level turns a block about its centre. A prop keeps its own size, on the object's floor.
    const BlockSpec spec = shape_of(block, catalog);
    const Vec2 own = bounds(spec.outline).size();
    const Vec2 inset = prop ? Vec2{(shape.size.x - own.x) / 2, shape.size.y - own.y} : Vec2{};
    const Vec2 centre = centroid(spec.outline);
    block.set("at",
              to_pair((shape.pose.to_world(inset + centre) - centre - spec.corner) / tile_size));
    if (!prop) {
        keep_at_inside(block, spec.outline);
    }
}

} // namespace kladfall
