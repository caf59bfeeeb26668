#include "tiled/objects.hpp"

#include "base/text.hpp"
#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

bool nearly_same(const TiledShape& a, const TiledShape& b) {
    const auto close = [](Vec2 p, Vec2 q) { return length(p - q) < 0.08F; };
    return close(a.pose.position, b.pose.position) && close(a.size, b.size) &&
           std::abs(a.degrees - b.degrees) < 0.01 && std::ranges::equal(a.points, b.points, close);
}

} // namespace

Draft::Entry read_properties(const TiledNode& node) {
    Draft::Entry entry{{}, line_of(node)};
    for (const TiledNode& property : list_in(node, "properties")) {
        const TiledNode value = property.contains("value") ? property["value"] : TiledNode();
        std::string key = lower_case(text_in(property, "name"));
        if (value.is_boolean()) {
            entry.fields.emplace_back(std::move(key), value.get<bool>());
        } else if (value.is_number()) {
            entry.fields.emplace_back(std::move(key), value.get<double>());
        } else {
            entry.fields.emplace_back(std::move(key), text_in(property, "value"));
        }
    }
    return entry;
}

TiledNode write_properties(const Draft::Entry& entry, std::span<const std::string_view> skipped) {
    TiledNode list = TiledNode::array();
    for (const auto& [key, value] : entry.fields) {
        if (std::ranges::count(skipped, key) > 0) {
            continue;
        }
        if (const auto* flag = std::get_if<bool>(&value)) {
            list.push_back({{"name", key}, {"type", "bool"}, {"value", *flag}});
        } else if (const auto* number = std::get_if<double>(&value)) {
            list.push_back({{"name", key}, {"type", "float"}, {"value", *number}});
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            list.push_back({{"name", key}, {"type", "string"}, {"value", *text}});
        }
    }
    return list;
}

TiledShape tiled_shape_of(const Draft::Entry& block, const Catalog& catalog) {
    const BlockSpec spec = shape_of(block, catalog);
    const Vec2 centre = centroid(spec.outline);
    TiledShape shape{.pose = {spec.corner + centre - rotated(centre, spec.angle), spec.angle},
                     .degrees = block.get<double>("angle")};
    const Rect extent = bounds(spec.outline);
    if (catalog.materials[spec.material].prop ||
        (block.find("points") == nullptr && spec.outline == to_polygon(extent))) {
        shape.size = extent.size();
    } else {
        shape.points = spec.outline;
    }
    return shape;
}

void place_block(Draft::Entry& block, const TiledShape& shape, const Draft::Entry* before,
                 const Catalog& catalog) {
    if (before != nullptr && nearly_same(shape, tiled_shape_of(*before, catalog))) {
        for (const std::string_view key : geometry_keys) {
            if (const Draft::Value* value = before->find(key)) {
                block.set(key, *value);
            }
        }
        return;
    }
    block.fields.emplace(block.fields.begin(), "at", Draft::Pair{});
    const bool prop = catalog.materials[shape_of(block, catalog).material].prop.has_value();
    if (!prop && shape.points.empty()) {
        block.set("size",
                  block.find("shape") != nullptr ? to_pair(shape.size) : size_value(shape.size));
    } else if (!prop) {
        Draft::Pairs points(shape.points.size());
        std::ranges::transform(shape.points, points.begin(), to_pair);
        block.set("points", points);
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
}

} // namespace kladfall
