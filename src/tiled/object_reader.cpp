#include "tiled/object_reader.hpp"

#include "tiled/attributes.hpp"
#include "tiled/markers.hpp"
#include "tiled/meaning.hpp"
#include "tiled/properties.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr std::size_t most_objects = 20'000;

TiledOutline outline_in(const TiledNode& object) {
    if (object.contains("polygon") || object.contains("polyline")) {
        return object.contains("polygon") ? TiledOutline::polygon : TiledOutline::polyline;
    }
    if (flag_in(object, "point")) {
        return TiledOutline::point;
    }
    return flag_in(object, "ellipse") ? TiledOutline::ellipse : TiledOutline::rectangle;
}

std::uint32_t global_id_in(const TiledNode& object) {
    return static_cast<std::uint32_t>(number_in(object, "gid"));
}

} // namespace

void warn_if_hidden(const TiledNode& node, const TiledSubject& subject) {
    if ((node.contains("visible") && !flag_in(node, "visible")) ||
        number_in(node, "opacity", 1) == 0) {
        subject.warn("this is hidden in Tiled, but is part of the level; show it or delete it");
    }
}

void ObjectReader::read(const TiledNode& layer, Vec2 offset, const TiledSubject& subject,
                        MapContents& contents) {
    constexpr std::array<std::string_view, 2> draw_orders{"topdown", "index"};
    const bool top_down = choice_in(layer, "draworder", draw_orders, subject) == 0;
    const TiledNode::array_t& objects = list_in(layer, "objects");
    objects_read_ += objects.size();
    if (objects_read_ > most_objects) {
        subject.refuse("the map has more than 20,000 objects; use fewer");
        return;
    }
    std::multimap<double, TiledBrush>
        letters; // by the order of drawing, as the topmost keeps the cell
    for (const TiledNode& object : objects) {
        const double id = number_in(object, "id");
        const TiledSubject own{subject.report, line_of(object),
                               id > 0 ? fmt::format("object {}", id)
                                      : "an object in " + subject.name};
        const std::optional<TemplateInstance> instance =
            check_attributes(object, TiledElement::object, own)
                ? templates_.instantiate(object, own)
                : std::nullopt;
        if (std::optional<TiledBrush> brush =
                instance ? read_object(*instance, offset, own, contents.figures) : std::nullopt) {
            letters.emplace(top_down ? number_in(object, "y") : 0, std::move(*brush));
        }
    }
    for (auto& [order, brush] : letters) {
        contents.stamps.push_back(
            {brush.cell, static_cast<std::uint32_t>(contents.brushes.size())});
        brush.cell = {};
        contents.brushes.push_back(std::move(brush));
    }
}

std::optional<TiledBrush> ObjectReader::read_object(const TemplateInstance& instance, Vec2 offset,
                                                    const TiledSubject& subject,
                                                    std::vector<TiledFigure>& figures) {
    const TiledNode& object = instance.object;
    if (object.contains("text")) { // a designer's note
        warn_of_class(class_in(object), "a text", subject);
        warn_of_properties(object, "a text", subject);
        return std::nullopt;
    }
    if (flag_in(object, "capsule")) {
        subject.refuse("a capsule means nothing here; use a tile, a rectangle, an "
                       "ellipse or a polygon");
        return std::nullopt;
    }
    warn_if_hidden(object, subject);
    std::optional<TiledShape> shape = shape_in(object, offset, subject);
    if (!shape) {
        return std::nullopt;
    }
    std::optional<TiledFigure> figure;
    if ((global_id_in(object) & ~flip_bits) == 0) {
        const bool joint = marker_kind(class_in(object), outline_in(object)) == Draft::joint;
        figure =
            figure_of({class_in(object), read_properties(object, subject, joint ? "link" : "")},
                      outline_in(object), std::move(*shape), subject, *catalog_);
    } else if (TiledBrush brush = read_tile(instance, *shape, subject); brush.block) {
        figure = std::move(brush.block);
    } else if (brush.letter != '.') {
        return brush;
    }
    if (figure) {
        figure->object_id = number_in(object, "id");
        figures.push_back(std::move(*figure));
    }
    return std::nullopt;
}

std::optional<TiledShape> ObjectReader::shape_in(const TiledNode& object, Vec2 offset,
                                                 const TiledSubject& subject) const {
    // Far above a block's own limit, which the level's reader checks, to save reading them all.
    if (list_in(object, "polygon").size() > 1000) {
        subject.refuse("the polygon has more than 1,000 corners; use several blocks of a few each");
        return std::nullopt;
    }
    const double degrees = number_in(object, "rotation");
    TiledShape shape{
        {point_in(object, "x", "y") * scale_ + offset, radians(static_cast<float>(degrees))},
        point_in(object, "width", "height") * scale_,
        {},
        degrees};
    for (const TiledNode& point :
         list_in(object, object.contains("polygon") ? "polygon" : "polyline")) {
        if (!check_attributes(point, TiledElement::point, subject)) {
            return std::nullopt;
        }
        shape.points.push_back(point_in(point, "x", "y") * scale_);
    }
    if (length(shape.pose.position) + length(shape.size) + reach(shape.points) >=
        farthest_coordinate) {
        subject.refuse("the object reaches far outside the map; move it in");
        return std::nullopt;
    }
    return shape;
}

TiledBrush ObjectReader::read_tile(const TemplateInstance& instance, const TiledShape& shape,
                                   const TiledSubject& subject) {
    const std::uint32_t id = global_id_in(instance.object);
    const std::uint32_t plain = id & ~flip_bits;
    const TileType* tile =
        instance.tileset
            ? tilesets_->find_in(instance.tileset->first, plain - instance.tileset->second, subject)
            : tilesets_->find(plain, subject);
    if (tile == nullptr) {
        return {};
    }
    const std::string own_class = class_in(instance.object);
    TiledTraits traits{own_class.empty() ? tile->class_name : own_class, tile->properties};
    for (auto& [key, value] : read_properties(instance.object, subject).fields) {
        traits.properties.set(key, std::move(value));
    }
    return brush_of(std::move(traits), draw_as_object(*tile, id, shape, scale_), subject,
                    *catalog_);
}

} // namespace kladfall
