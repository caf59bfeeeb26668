#include "base/text.hpp"
#include "content/legend.hpp"
#include "tiled/layer_data.hpp"
#include "tiled/objects.hpp"
#include "tiled/tiled.hpp"
#include "tiled/tilesets.hpp"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// Of all layers together: a small file could else unpack into thousands of full ones.
constexpr double most_layer_cells = 32.0 * max_map_side * max_map_side;

class Importer {
public:
    Importer(const TiledNode& map, const Catalog& catalog, const TilesetLoader& load,
             Report& report)
        : map_(&map), catalog_(&catalog), report_(&report), tilesets_(map, load) {}

    Imported read() {
        draft_.top = read_properties(*map_);
        const auto source = draft_.top.get<std::string>(source_property);
        draft_.top.erase(source_property);
        before_ = draft_of(source);
        if (check_map()) {
            gather(*map_, {});
        }
        if (!report_->failed() && lay_tiles()) {
            for (const auto& [object, offset] : objects_) {
                read_object(*object, offset);
            }
        }
        return {draft_, report_->failed() ? "" : write_draft(draft_, source)};
    }

private:
    struct Placed {
        Cell cell;
        char letter = '.';
    };

    bool refuse(const TiledNode& node, std::string why) {
        report_->error(line_of(node), std::move(why));
        return false;
    }

    [[nodiscard]] static Vec2 point_in(const TiledNode& node, const char* x, const char* y) {
        return to_vec({number_in(node, x), number_in(node, y)});
    }

    bool check_map() {
        const std::string orientation = text_in(*map_, "orientation");
        const Vec2 tile = point_in(*map_, "tilewidth", "tileheight");
        if (orientation.empty()) {
            return refuse(*map_, "this is not a Tiled map, as it has no orientation");
        }
        if (orientation != "orthogonal") {
            return refuse(*map_, fmt::format("the map is {}; only an orthogonal one can be played",
                                             in_quotes(orientation)));
        }
        if (tile.x < 1 || tile.x != tile.y) {
            return refuse(*map_,
                          fmt::format("the tiles are {}x{} px; make them square", tile.x, tile.y));
        }
        scale_ = tile_size / tile.x;
        return flag_in(*map_, "infinite") ||
               check_size(*map_, number_in(*map_, "width"), number_in(*map_, "height"));
    }

    bool check_size(const TiledNode& node, double width, double height) {
        const bool fits =
            width >= 1 && height >= 1 && width <= max_map_side && height <= max_map_side;
        return fits ||
               refuse(node, fmt::format("the map is {0}x{1} cells; make it from 1x1 to {2}x{2}",
                                        width, height, max_map_side));
    }

    /// `offset` is in the arena's pixels.
    void gather(const TiledNode& group, Vec2 offset) {
        for (const TiledNode& layer : list_in(group, "layers")) {
            const Vec2 own =
                to_vec(to_pair(offset + point_in(layer, "offsetx", "offsety") * scale_));
            const std::string type = text_in(layer, "type");
            const std::string name = in_quotes(text_in(layer, "name"));
            if (type == "imagelayer") {
                report_->warn(line_of(layer), fmt::format("the image layer {} is left out", name));
            } else if (type == "tilelayer" && cell_at(own).corner() != own) {
                refuse(
                    layer,
                    fmt::format("the layer {} is offset by part of a tile; use whole tiles", name));
            } else if (type == "tilelayer") {
                gather_tiles(layer, cell_at(own));
            }
            for (const TiledNode& object : list_in(layer, "objects")) {
                objects_.emplace_back(&object, own);
            }
            gather(layer, own);
        }
    }

    void gather_tiles(const TiledNode& layer, Cell offset) {
        first_layer_ = first_layer_.value_or(line_of(layer));
        const bool chunked = flag_in(*map_, "infinite");
        for (const TiledNode& part :
             chunked ? std::span(list_in(layer, "chunks")) : std::span(&layer, 1)) {
            const Vec2 size = point_in(part, "width", "height");
            if (cells_read_ > most_layer_cells ||
                !check_size(part, number_in(part, "width"), number_in(part, "height"))) {
                return;
            }
            cells_read_ += size.x * size.y;
            if (cells_read_ > most_layer_cells) {
                refuse(layer, "the map has more than 32 full layers' worth of tiles; merge some");
                return;
            }
            const Cell first = cell_at(point_in(part, "x", "y") * tile_size);
            const Cell extent = cell_at(size * tile_size);
            const auto ids =
                read_tile_ids(layer, part, static_cast<std::size_t>(extent.x) * extent.y, *report_);
            for (int i = 0; ids && i < std::ssize(*ids); ++i) {
                if (const char letter = tilesets_.letter_of((*ids)[i], line_of(part), *report_);
                    letter != '.') {
                    placed_.push_back(
                        {{offset.x + first.x + i % extent.x, offset.y + first.y + i / extent.x},
                         letter});
                }
            }
        }
    }

    /// An infinite map is as large as its tiles reach. Later layers lie on top.
    bool lay_tiles() {
        Cell size = cell_at(point_in(*map_, "width", "height") * tile_size);
        if (flag_in(*map_, "infinite")) {
            if (placed_.empty()) {
                return refuse(*map_, "the map has no tiles");
            }
            const auto [left, right] =
                std::ranges::minmax(placed_, {}, [](Placed p) { return p.cell.x; });
            const auto [top, bottom] =
                std::ranges::minmax(placed_, {}, [](Placed p) { return p.cell.y; });
            origin_ = {left.cell.x, top.cell.y};
            size = {right.cell.x - origin_.x + 1, bottom.cell.y - origin_.y + 1};
        }
        if (!check_size(*map_, size.x, size.y)) {
            return false;
        }
        draft_.map = {size.x, size.y, '.'};
        draft_.row_starts.assign(size.y, first_layer_.value_or(line_of(*map_)));
        return std::ranges::all_of(placed_, [&](Placed p) {
            return put({p.cell.x - origin_.x, p.cell.y - origin_.y}, p.letter, *map_);
        });
    }

    bool put(Cell cell, char letter, const TiledNode& node) {
        if (!draft_.map.contains(cell)) {
            return refuse(node, fmt::format("a tile lies outside the map, at [{}, {}]; move it in",
                                            cell.x, cell.y));
        }
        draft_.map[cell] = letter;
        return true;
    }

    [[nodiscard]] TiledShape shape_in(const TiledNode& object, Vec2 offset) const {
        const double degrees = number_in(object, "rotation");
        TiledShape shape{{point_in(object, "x", "y") * scale_ + offset - origin_.corner(),
                          radians(to_vec({degrees, 0}).x)},
                         point_in(object, "width", "height") * scale_,
                         {},
                         degrees};
        for (const TiledNode& point :
             list_in(object, object.contains("polygon") ? "polygon" : "polyline")) {
            shape.points.push_back(point_in(point, "x", "y") * scale_);
        }
        if (object.contains("gid")) { // a tile's origin is at its bottom
            shape.pose.position = shape.pose.to_world({0, -shape.size.y});
        }
        return shape;
    }

    void read_link(const TiledNode& object, const TiledShape& shape) {
        Draft::Entry link{{{"plates", Draft::Pairs{}}, {"shutters", Draft::Pairs{}}},
                          line_of(object)};
        for (const Vec2 point : shape.points) {
            const Cell cell = cell_at(shape.pose.to_world(point));
            const char letter = draft_.map.value_or(cell, '.');
            if (letter != '_' && letter != '|') {
                refuse(object, fmt::format("a polyline is a link, and its corner at [{}, {}] is on "
                                           "no plate or shutter",
                                           cell.x, cell.y));
                return;
            }
            std::get<Draft::Pairs>(link.fields[letter == '_' ? 0 : 1].second)
                .push_back(to_pair(cell.corner() / tile_size));
        }
        draft_.entries[Draft::link].push_back(std::move(link));
    }

    void read_object(const TiledNode& object, Vec2 offset) {
        const TiledShape shape = shape_in(object, offset);
        const std::string kind =
            lower_case(text_in(object, object.contains("class") ? "class" : "type"));
        const double id = number_in(object, "gid");
        const char letter =
            id > 0 && id <= UINT32_MAX
                ? tilesets_.letter_of(static_cast<std::uint32_t>(id), line_of(object), *report_)
                : '.';
        Draft::Entry entry = read_properties(object);
        if (object.contains("template") || flag_in(object, "point") || flag_in(object, "capsule")) {
            refuse(object, object.contains("template")
                               ? "an object made from a template cannot be read; detach it"
                               : "a point or a capsule means nothing here; use a tile, a "
                                 "rectangle, an ellipse or a polygon");
        } else if (object.contains("text") || (object.contains("gid") && letter == '.')) {
            return; // a designer's note, or a tile that has been refused
        } else if (object.contains("polyline")) {
            read_link(object, shape);
        } else if (kind == "window") {
            entry.set("at", to_pair(rounded(shape.pose.position / tile_size)));
            entry.set("size", to_pair(rounded(shape.size / tile_size)));
            draft_.entries[Draft::window].push_back(std::move(entry));
        } else if (letter != '.' && material_of_letter(letter).empty()) {
            put(cell_at(shape.pose.to_world(shape.size / 2)), letter, object);
        } else {
            read_block(std::move(entry), object, shape,
                       kind.empty() || kind == "block" ? std::string(material_of_letter(letter))
                                                       : kind);
        }
    }

    void read_block(Draft::Entry block, const TiledNode& object, const TiledShape& shape,
                    const std::string& material) {
        if (!material.empty() && block.find("material") == nullptr) {
            block.set("material", material);
        }
        if (flag_in(object, "ellipse")) {
            block.set("shape", "ball");
        }
        const std::vector<Draft::Entry>& old = before_.entries[Draft::block];
        const double rank = number_in(object, "id") - 1;
        place_block(block, shape,
                    rank >= 0 && rank < static_cast<double>(old.size())
                        ? &old[static_cast<std::size_t>(rank)]
                        : nullptr,
                    *catalog_);
        draft_.entries[Draft::block].push_back(std::move(block));
    }

    const TiledNode* map_;
    const Catalog* catalog_;
    Report* report_;
    Tilesets tilesets_;
    float scale_ = 1; ///< from the map's pixels to the arena's
    double cells_read_ = 0;
    Cell origin_;
    std::optional<TextPosition> first_layer_;
    std::vector<Placed> placed_;
    std::vector<std::pair<const TiledNode*, Vec2>> objects_;
    Draft before_; ///< the level that the map was made from
    Draft draft_;
};

} // namespace

Parsed<Imported> import_tiled(const Source& map, const Catalog& catalog,
                              const TilesetLoader& load) {
    Report report(map.file);
    const std::optional<TiledNode> root = parse_tiled(map.text, report);
    Imported imported = root ? Importer(*root, catalog, load, report).read() : Imported{};
    return report.finish(std::move(imported));
}

} // namespace kladfall
