#include "base/text.hpp"
#include "tiled/attributes.hpp"
#include "tiled/layer_reader.hpp"
#include "tiled/markers.hpp"
#include "tiled/properties.hpp"
#include "tiled/tiled.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

bool check_map(const TiledNode& map, const TiledSubject& subject) {
    const std::string orientation = text_in(map, "orientation");
    const Vec2 tile = point_in(map, "tilewidth", "tileheight");
    if (orientation != "orthogonal") {
        subject.refuse(orientation.empty()
                           ? "this is not a Tiled map, as it has no orientation"
                           : fmt::format("the map is {}; only an orthogonal one can be played",
                                         in_quotes(orientation)));
        return false;
    }
    if (!check_attributes(map, TiledElement::map, subject)) {
        return false;
    }
    if (tile.x < 1 || tile.x != tile.y) {
        subject.refuse(fmt::format("the tiles are {}x{} px; make them square", tile.x, tile.y));
        return false;
    }
    warn_of_class(text_in(map, "class"), "a map", subject);
    return flag_in(map, "infinite") ||
           check_map_size(number_in(map, "width"), number_in(map, "height"), subject);
}

/// Lays what the layers hold into one draft.
class Importer {
public:
    Importer(const Catalog& catalog, TiledSubject map) : catalog_(&catalog), map_(std::move(map)) {}

    Imported read(const TiledNode& map, const TilesetLoader& load) {
        Draft& draft = result_.draft;
        draft.top = read_properties(map, map_);
        const auto source = draft.top.get<std::string>(source_property);
        draft.top.erase(source_property);
        before_ = draft_of(source);
        MapContents contents = read_layers(map, *catalog_, load, *map_.report);
        if (!map_.report->failed() && make_grid(map, contents) && lay_stamps(contents)) {
            for (TiledFigure& figure : contents.figures) {
                add(std::move(figure));
            }
        }
        result_.text = map_.report->failed() ? "" : write_draft(draft, source);
        return std::move(result_);
    }

private:
    /// An infinite map is as large as its tiles reach.
    bool make_grid(const TiledNode& map, const MapContents& contents) {
        Cell size = cell_at(point_in(map, "width", "height") * tile_size);
        if (flag_in(map, "infinite")) {
            if (contents.stamps.empty()) {
                map_.refuse("the map has no tiles");
                return false;
            }
            const auto [left, right] =
                std::ranges::minmax(contents.stamps, {}, [](TiledStamp s) { return s.cell.x; });
            const auto [top, bottom] =
                std::ranges::minmax(contents.stamps, {}, [](TiledStamp s) { return s.cell.y; });
            result_.origin = {left.cell.x, top.cell.y};
            size = {right.cell.x - left.cell.x + 1, bottom.cell.y - top.cell.y + 1};
        }
        if (!check_map_size(size.x, size.y, map_)) {
            return false;
        }
        result_.draft.map = {size.x, size.y, '.'};
        result_.draft.row_starts.assign(size.y, contents.first_tile_layer.value_or(map_.position));
        return true;
    }

    /// The tile that Tiled draws last in a cell keeps it. Blocks among them are added to the
    /// figures.
    bool lay_stamps(MapContents& contents) {
        Grid<char>& letters = result_.draft.map;
        const Cell origin = result_.origin;
        Grid<const TiledBrush*> topmost(letters.width(), letters.height(), nullptr);
        for (const auto& [cell, index] : contents.stamps) {
            const TiledBrush& brush = contents.brushes[index];
            const Cell own{cell.x - origin.x, cell.y - origin.y};
            if (!letters.contains(own)) {
                brush.subject.refuse(fmt::format(
                    "a tile lies outside the map, at [{}, {}]; move it in", cell.x, cell.y));
                return false;
            }
            topmost[own] = &brush;
        }
        std::size_t blocks = 0;
        for (const Cell cell : letters.cells()) {
            const TiledBrush* brush = topmost[cell];
            if (brush == nullptr) {
                continue;
            }
            if (!brush->block) {
                letters[cell] = brush->letter;
            } else if (++blocks <= max_level_blocks + 1) { // the level's reader refuses that many
                contents.figures.push_back(*brush->block);
                contents.figures.back().shape.pose.position +=
                    cell.corner() + origin.corner() - brush->cell.corner();
            }
        }
        return true;
    }

    void add(TiledFigure figure) {
        TiledShape& shape = figure.shape;
        shape.pose.position += -result_.origin.corner();
        if (figure.kind == Draft::block) {
            place_block(figure.entry, shape, exported_block(figure.object_id), *catalog_);
        } else if (figure.kind == Draft::window) {
            figure.entry.set("at", to_pair(rounded(shape.pose.position / tile_size)));
            figure.entry.set("size", to_pair(rounded(shape.size / tile_size)));
        } else if (figure.kind == Draft::link) {
            join_link(figure);
        } else {
            place_marker(figure);
        }
        result_.draft.entries.at(figure.kind).push_back(std::move(figure.entry));
        result_.entry_names.at(figure.kind).push_back(std::move(figure.subject.name));
    }

    /// `export_tiled` numbers the blocks from 1, in their order.
    [[nodiscard]] const Draft::Entry* exported_block(double object_id) const {
        const std::vector<Draft::Entry>& blocks = before_.entries[Draft::block];
        return object_id >= 1 && object_id <= static_cast<double>(blocks.size())
                   ? &blocks[static_cast<std::size_t>(object_id) - 1]
                   : nullptr;
    }

    void join_link(TiledFigure& link) const {
        Draft::Pairs plates;
        Draft::Pairs shutters;
        for (const Vec2 point : link.shape.points) {
            const Cell cell = cell_at(link.shape.pose.to_world(point));
            const char letter = result_.draft.map.value_or(cell, '.');
            if (letter != '_' && letter != '|') {
                link.subject.refuse(
                    fmt::format("a polyline is a link, and its corner at [{}, {}] is on "
                                "no plate or shutter",
                                cell.x + result_.origin.x, cell.y + result_.origin.y));
                return;
            }
            Draft::Pairs& cells = letter == '_' ? plates : shutters;
            if (const Draft::Pair pair = to_pair(cell.corner() / tile_size);
                cells.empty() || cells.back() != pair) {
                cells.push_back(pair);
            }
        }
        link.entry.set("plates", std::move(plates));
        if (!shutters.empty() || link.entry.find("name") == nullptr) {
            link.entry.set("shutters", std::move(shutters));
        }
    }

    const Catalog* catalog_;
    TiledSubject map_;
    Draft before_; ///< the level that the map was made from
    Imported result_;
};

} // namespace

Parsed<Imported> import_tiled(const Source& map, const Catalog& catalog,
                              const TilesetLoader& load) {
    Report report(map.file);
    Imported imported;
    if (const std::optional<TiledNode> root = parse_tiled(map.text, report)) {
        if (const TiledSubject subject{&report, line_of(*root)}; check_map(*root, subject)) {
            imported = Importer(catalog, subject).read(*root, load);
        }
    }
    return report.finish(std::move(imported));
}

} // namespace kladfall
