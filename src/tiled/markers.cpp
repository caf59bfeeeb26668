#include "tiled/markers.hpp"

#include "base/find.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// Cells from an entry's `at` to its point. A sign's is the corner of its tile.
Vec2 point_offset(Draft::Kind kind) {
    return kind == Draft::sign ? Vec2{0.5F, 0.5F} : Vec2{};
}

constexpr double usual_half_width = 0.5;

} // namespace

std::optional<Draft::Kind> marker_kind(std::string_view class_name, TiledOutline outline) {
    const std::string name = lower_case(class_name);
    // On a shape that could be a block, these are the names of materials.
    const bool thin = outline == TiledOutline::point || outline == TiledOutline::polyline;
    if (thin && std::ranges::count(joint_kind_names, name) > 0) {
        return Draft::joint;
    }
    if (thin && std::ranges::count(find_kind_names, name) > 0) {
        return Draft::find;
    }
    const std::optional<Draft::Kind> kind = find_index<Draft::Kind>(Draft::kind_names, name);
    return kind >= Draft::joint ? kind : std::nullopt;
}

std::optional<TiledFigure> marker_of(Draft::Kind kind, TiledTraits traits, TiledOutline outline,
                                     TiledShape shape, const TiledSubject& subject) {
    Draft::Entry entry = std::move(traits.properties);
    if (const std::string name = lower_case(traits.class_name);
        name != Draft::kind_names.at(kind) && entry.find("kind") == nullptr) {
        entry.set("kind", name);
    }
    const bool has_two_ends =
        kind == Draft::joint && lower_case(entry.get<std::string>("kind", "hinge")) != "hinge";
    if (kind == Draft::decal) {
        if (outline != TiledOutline::rectangle ||
            !coincide(shape.size, {shape.size.y, shape.size.x})) {
            subject.refuse("a decal must be a square rectangle");
            return std::nullopt;
        }
    } else if (has_two_ends ? outline != TiledOutline::polyline || shape.points.size() != 2
                            : outline != TiledOutline::point) {
        subject.refuse(has_two_ends
                           ? "a slider, a rope or a chain must be a polyline of two corners"
                           : "a hinge, a find, a mount or a sign must be a point");
        return std::nullopt;
    }
    return TiledFigure{kind, std::move(entry), std::move(shape), subject};
}

void place_marker(TiledFigure& marker) {
    const TiledShape& shape = marker.shape;
    const auto place = [&](Vec2 own) {
        return to_pair(shape.pose.to_world(own) / tile_size - point_offset(marker.kind));
    };
    marker.entry.set("at", place(shape.points.empty() ? shape.size / 2 : shape.points[0]));
    if (shape.points.size() == 2) {
        marker.entry.set("to", place(shape.points[1]));
    }
    if (marker.kind != Draft::decal) {
        return;
    }
    marker.entry.erase("half_width");
    if (const double half_width = to_pair(shape.size / 2 / tile_size)[0];
        half_width != usual_half_width) {
        marker.entry.set("half_width", half_width);
    }
    if (shape.degrees != 0) {
        marker.entry.set("angle", shape.degrees);
    }
}

TiledShape marker_shape(Draft::Kind kind, const Draft::Entry& entry) {
    const Vec2 at = (to_vec(entry.get<Draft::Pair>("at")) + point_offset(kind)) * tile_size;
    TiledShape shape{{at}};
    if (kind == Draft::decal) {
        const auto half_width = entry.get<double>("half_width", usual_half_width);
        shape.size = to_vec({half_width, half_width}) * (2 * tile_size);
        shape.degrees = entry.get<double>("angle");
        shape.pose.position =
            at - rotated(shape.size / 2, radians(static_cast<float>(shape.degrees)));
    } else if (entry.find("to") != nullptr) {
        shape.points = {{}, to_vec(entry.get<Draft::Pair>("to")) * tile_size - at};
    }
    return shape;
}

} // namespace kladfall
