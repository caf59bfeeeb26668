#include "tiled/meaning.hpp"

#include "base/find.hpp"
#include "base/text.hpp"
#include "content/legend.hpp"
#include "content/shape.hpp"
#include "tiled/attributes.hpp"
#include "tiled/markers.hpp"
#include "tiled/properties.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr Vec2 cell_size{tile_size, tile_size};

/// `own_name` is a class that only says what the thing is anyway.
void warn_of_traits(const TiledTraits& traits, std::string_view own_name, std::string_view owner,
                    const TiledSubject& subject) {
    if (lower_case(traits.class_name) != lower_case(own_name)) {
        warn_of_class(traits.class_name, owner, subject);
    }
    for (const auto& [key, value] : traits.properties.fields) {
        warn_of_property(key, owner, subject);
    }
}

/// The material is that of the property, or else of the class, or else `usual`.
std::optional<Draft::Entry> block_keys(TiledTraits traits, std::string_view usual,
                                       const TiledSubject& subject, const Catalog& catalog) {
    Draft::Entry block = std::move(traits.properties);
    const std::string name = lower_case(traits.class_name);
    const bool classed = !name.empty() && name != "block";
    if (block.find("material") != nullptr) {
        if (classed && lower_case(block.get<std::string>("material")) != name) {
            warn_of_class(traits.class_name, "a block with the property 'material'", subject);
        }
    } else if (classed && !catalog.materials.find(name)) {
        subject.refuse(fmt::format("unknown material {} as the class of a block; {}",
                                   in_quotes(traits.class_name),
                                   suggestion(name, catalog.materials.names())));
        return std::nullopt;
    } else if (classed || !usual.empty()) {
        block.set("material", classed ? name : std::string(usual));
    }
    return block;
}

void warn_if_reshaped(const TiledFigure& figure, bool round, const Catalog& catalog) {
    const std::optional<Prop>& prop = prop_of(figure.entry, catalog);
    const Vec2 size = figure.shape.size;
    if (prop &&
        ((round && !prop->round) || !(coincide(size, prop->size) || coincide(size, cell_size)))) {
        figure.subject.warn(fmt::format("a {} keeps its own shape and its size of {}x{} px, and "
                                        "stands on the middle of the object's lower edge",
                                        figure.entry.get<std::string>("material"), prop->size.x,
                                        prop->size.y));
    }
}

std::optional<TiledFigure> block_of_tile(TiledTraits traits, char letter, const DrawnTile& drawn,
                                         const TiledSubject& subject, const Catalog& catalog) {
    std::optional<Draft::Entry> keys =
        block_keys(std::move(traits), material_of_letter(letter), subject, catalog);
    if (!keys) {
        return std::nullopt;
    }
    const std::optional<Shape> shape =
        find_index<Shape>(shape_names, lower_case(keys->get<std::string>("shape")));
    const bool prop = prop_of(*keys, catalog).has_value();
    // A plain rectangle is the same either way up.
    TiledFigure block{Draft::block, std::move(*keys),
                      prop || shape ? drawn.oriented() : drawn.footprint(), subject};
    if (drawn.mirrored && !prop && shape && (*shape == Shape::wedge || *shape == Shape::corner)) {
        block.entry.erase("shape");
        for (const Vec2 corner : outline_of(*shape, drawn.size)) {
            block.shape.points.push_back({drawn.size.x - corner.x, corner.y});
        }
    }
    warn_if_reshaped(block, false, catalog);
    return block;
}

/// The letter after flips and rotation: only a door has a direction. '.' if it is refused.
char turned_letter(char letter, const std::string& name, const DrawnTile& drawn,
                   const TiledSubject& subject) {
    const Vec2 right = rotated({tile_size, 0}, drawn.oriented().pose.angle);
    const bool upright = coincide(right, {tile_size, 0});
    if (letter == '<' || letter == '>') {
        if (!upright && !coincide(right, {-tile_size, 0})) {
            subject.refuse("a door is rotated or flipped diagonally; make it point left or right");
            return '.';
        }
        return upright == drawn.mirrored ? static_cast<char>('<' + '>' - letter) : letter;
    }
    const bool same_on_all_sides =
        (letter == '#' || letter == 'B' || letter == '~') && std::abs(right.x * right.y) < 1;
    if (!upright && !same_on_all_sides) {
        subject.warn(
            fmt::format("the {} is rotated or upside down, but is upright in the game", name));
    }
    return letter;
}

TiledBrush letter_brush(const TiledTraits& traits, char letter, const DrawnTile& drawn,
                        const TiledSubject& subject, const Catalog& catalog) {
    const std::string name = name_of_letter(letter, catalog.cast);
    if (name.empty()) {
        subject.refuse(
            fmt::format("the property 'letter' is '{}', which stands for nothing; use one of {}",
                        letter, all_letters(catalog)));
        return {};
    }
    warn_of_traits(traits, name, "a tile that is no block", subject);
    const Cell cell = cell_at(drawn.centre);
    if (tile_of_letter(letter) &&
        std::max(drawn.size.x, drawn.size.y) > tile_size + rounding_slack) {
        subject.refuse(
            fmt::format("the {} is drawn {:g}x{:g} cells large, but fills one in the game; "
                        "give it the map's tile size",
                        name, drawn.size.x / tile_size, drawn.size.y / tile_size));
        return {};
    }
    if (!coincide(drawn.size, cell_size) || !coincide(drawn.centre, cell.centre())) {
        subject.warn(
            fmt::format("the {} is not drawn exactly on one cell, because of its size, its "
                        "place or its tileset's drawing offset; it takes the cell under its middle",
                        name));
    }
    return {
        .letter = turned_letter(letter, name, drawn, subject), .cell = cell, .subject = subject};
}

std::optional<TiledFigure> window_of(const TiledTraits& traits, TiledOutline outline,
                                     TiledShape shape, const TiledSubject& subject) {
    if (outline != TiledOutline::rectangle || std::fmod(shape.degrees, 360) != 0) {
        subject.refuse("an object of the class 'window' must be a rectangle without rotation");
        return std::nullopt;
    }
    warn_of_traits(traits, "window", "a window", subject);
    const auto on_grid = [](Vec2 p) { return coincide(p, rounded(p / tile_size) * tile_size); };
    if (!on_grid(shape.pose.position) || !on_grid(shape.size)) {
        subject.warn("a window lies on whole cells, so this one is moved to the nearest");
    }
    return TiledFigure{Draft::window, {{}, subject.position}, std::move(shape), subject};
}

} // namespace

TiledBrush brush_of(TiledTraits traits, const DrawnTile& drawn, const TiledSubject& subject,
                    const Catalog& catalog) {
    const std::optional<char> letter = letter_in(traits.properties);
    traits.properties.erase("letter");
    traits.properties.position = subject.position;
    if (!letter) {
        subject.refuse("the property 'letter' must be one character");
        return {};
    }
    if (!(length(drawn.centre) + length(drawn.size) < farthest_coordinate) || drawn.size.x <= 0 ||
        drawn.size.y <= 0) {
        subject.refuse("the tile is drawn far outside the map, or with a negative size");
        return {};
    }
    if (*letter == '.') {
        return {};
    }
    if (material_of_letter(*letter).empty()) {
        return letter_brush(traits, *letter, drawn, subject, catalog);
    }
    std::optional<TiledFigure> block =
        block_of_tile(std::move(traits), *letter, drawn, subject, catalog);
    return {block ? *letter : '.', cell_at(drawn.centre), std::move(block), subject};
}

std::optional<TiledFigure> figure_of(TiledTraits traits, TiledOutline outline, TiledShape shape,
                                     const TiledSubject& subject, const Catalog& catalog) {
    const std::string name = lower_case(traits.class_name);
    if (const std::optional<Draft::Kind> kind = marker_kind(name, outline)) {
        return marker_of(*kind, std::move(traits), outline, std::move(shape), subject);
    }
    if (outline == TiledOutline::point) {
        subject.refuse("a point needs a class, such as hinge, gold, mount or sign");
        return std::nullopt;
    }
    if (name == "window") {
        return window_of(traits, outline, std::move(shape), subject);
    }
    if (outline == TiledOutline::polyline) {
        Draft::Entry link{{}, subject.position};
        for (const char* key : {"name", "hold", "latch"}) {
            if (const Draft::Value* value = traits.properties.find(key)) {
                link.set(key, *value);
                traits.properties.erase(key);
            }
        }
        warn_of_traits(traits, "link", "a polyline", subject);
        return TiledFigure{Draft::link, std::move(link), std::move(shape), subject};
    }
    if (name == "link") {
        subject.refuse("an object of the class 'link' must be a polyline");
        return std::nullopt;
    }
    std::optional<Draft::Entry> keys = block_keys(std::move(traits), "", subject, catalog);
    if (!keys) {
        return std::nullopt;
    }
    const bool prop = prop_of(*keys, catalog).has_value();
    if (outline == TiledOutline::polygon && (prop || shape.points.empty())) {
        subject.refuse(prop ? "a prop has its own shape, so it cannot be a polygon; use a rectangle"
                            : "the polygon has no corners; remove it");
        return std::nullopt;
    }
    const bool round = outline == TiledOutline::ellipse;
    if (outline != TiledOutline::rectangle && keys->find("shape") != nullptr &&
        !(round && lower_case(keys->get<std::string>("shape")) == "ball")) {
        subject.refuse(
            "an ellipse or a polygon has its shape already; remove the property 'shape'");
        return std::nullopt;
    }
    if (round && !prop) {
        keys->set("shape", "ball");
    }
    TiledFigure block{Draft::block, std::move(*keys), std::move(shape), subject};
    warn_if_reshaped(block, round, catalog);
    return block;
}

} // namespace kladfall
