#include "content/draft_shapes.hpp"

#include "base/simple_polygon.hpp"
#include "base/text.hpp"
#include <algorithm>
#include <bit>

namespace kladfall {

BlockSpec shape_of(const Draft::Entry& block, const Catalog& catalog) {
    const Vec2 corner = to_vec(block.get<Draft::Pair>("at")) * tile_size;
    const MaterialId id =
        catalog.materials.find(lower_case(block.get<std::string>("material", "stone")))
            .value_or(MaterialId{});
    const Shape shape = find_index<Shape>(shape_names, lower_case(block.get<std::string>("shape")))
                            .value_or(Shape::square);
    const Vec2 side = extent_of(shape, to_vec({block.get<double>("size", tile_px), 0}).x);
    const Vec2 size = to_vec(block.get<Draft::Pair>("size", to_pair(side)));

    BlockSpec spec{corner, outline_of(shape, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}), id};
    Polygon points;
    for (const Draft::Pair point : block.get<Draft::Pairs>("points")) {
        points.push_back(to_vec(point));
    }
    if (const std::optional<Prop>& prop = catalog.materials[id].prop) {
        spec = BlockSpec::prop(corner, *prop, id);
    } else if (std::abs(area(points)) >= 1) {
        spec.outline = std::move(points);
    }
    spec.angle = radians(to_vec({block.get<double>("angle"), 0}).x);
    return spec;
}

Draft::Value size_value(Vec2 size) {
    const bool pictured = size.x == size.y && size == rounded(size) && size.x >= 4 &&
                          size.x <= 256 && std::has_single_bit(static_cast<unsigned>(size.x));
    return pictured ? Draft::Value(double{size.x}) : to_pair(size);
}

} // namespace kladfall
