#include "tiled/layer_reader.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "tiled/attributes.hpp"
#include "tiled/layer_data.hpp"
#include "tiled/meaning.hpp"
#include "tiled/object_reader.hpp"
#include "tiled/properties.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr std::size_t most_layers_in_map = 1000;
/// Of all layers together: a small file could else unpack into thousands of full ones.
constexpr double most_layer_cells = 32.0 * max_map_side * max_map_side;

/// Whether the block is just what its letter would place.
bool is_plain(const TiledFigure& block, const TiledBrush& brush) {
    return block.entry ==
               Draft::Entry{{{"material", std::string(material_of_letter(brush.letter))}}} &&
           block.shape.degrees == 0 && block.shape.points.empty() &&
           coincide(block.shape.pose.position, brush.cell.corner()) &&
           coincide(block.shape.size, {tile_size, tile_size});
}

bool has_no_data(const TiledNode& layer) {
    return list_in(layer, "data").empty() &&
           text_in(layer, "data").find_first_not_of(" \t\n") == std::string::npos;
}

class LayerReader {
public:
    LayerReader(const TiledNode& map, const Catalog& catalog, const TilesetLoader& load,
                Report& report)
        : catalog_(&catalog), report_(&report), infinite_(flag_in(map, "infinite")),
          scale_(tile_size / point_in(map, "tilewidth", "tileheight").x), files_(load),
          tilesets_(map, files_, report), objects_(files_, tilesets_, catalog, scale_) {}

    MapContents read(const TiledNode& map) {
        read_group(map, {});
        return std::move(contents_);
    }

private:
    /// `offset` is in the arena's pixels.
    void read_group(const TiledNode& group, Vec2 offset) {
        layers_read_ += list_in(group, "layers").size();
        if (layers_read_ > most_layers_in_map) {
            report_->error(line_of(group), "the map has more than 1,000 layers; merge some");
            return;
        }
        for (const TiledNode& layer : list_in(group, "layers")) {
            const TiledSubject subject{
                report_, line_of(layer),
                fmt::format("the layer {}", in_quotes(text_in(layer, "name")))};
            if (text_in(layer, "type") == "imagelayer") {
                subject.warn("an image layer is left out");
            } else if (check_attributes(layer, TiledElement::layer, subject)) {
                read_layer(layer, offset + point_in(layer, "offsetx", "offsety") * scale_, subject);
            }
        }
    }

    void read_layer(const TiledNode& layer, Vec2 offset, const TiledSubject& subject) {
        warn_of_class(text_in(layer, "class"), "a layer", subject);
        warn_of_properties(layer, "a layer", subject);
        warn_if_hidden(layer, subject);
        if (number_in(layer, "parallaxx", 1) != 1 || number_in(layer, "parallaxy", 1) != 1) {
            subject.warn("the parallax factor is left out, as the whole level scrolls together");
        }
        const std::string type = text_in(layer, "type");
        if (length(offset) >= farthest_coordinate) {
            subject.refuse("the layer's offset puts it far outside the map");
        } else if (type == "tilelayer") {
            read_tile_layer(layer, offset, subject);
        } else if (type == "objectgroup") {
            objects_.read(layer, offset, subject, contents_);
        } else if (type == "group") {
            read_group(layer, offset);
        } else {
            subject.refuse(fmt::format("Tiled 1.11 has no layer of the type {}", in_quotes(type)));
        }
    }

    void read_tile_layer(const TiledNode& layer, Vec2 offset, const TiledSubject& subject) {
        contents_.first_tile_layer = contents_.first_tile_layer.value_or(subject.position);
        const Cell shift = cell_at(offset + Vec2{tile_size, tile_size} / 2);
        if (!coincide(shift.corner(), offset)) {
            subject.refuse("the layer is offset by part of a tile; use whole tiles");
            return;
        }
        const Cell first = place_of(layer, shift);
        for (const TiledNode& chunk : list_in(layer, "chunks")) {
            if (check_attributes(chunk, TiledElement::chunk, subject)) {
                read_cells(layer, chunk, place_of(chunk, first), subject);
            }
        }
        if (list_in(layer, "chunks").empty() && !(infinite_ && has_no_data(layer))) {
            read_cells(layer, layer, first, subject);
        }
    }

    /// The top-left cell of a layer or a chunk.
    static Cell place_of(const TiledNode& holder, Cell from) {
        const Cell own = cell_at(point_in(holder, "x", "y") * tile_size);
        return {from.x + own.x, from.y + own.y};
    }

    void read_cells(const TiledNode& layer, const TiledNode& holder, Cell first,
                    const TiledSubject& subject) {
        if (cells_read_ > most_layer_cells ||
            !check_map_size(number_in(holder, "width"), number_in(holder, "height"), subject)) {
            return;
        }
        const Cell size = cell_at(point_in(holder, "width", "height") * tile_size);
        cells_read_ += size.x * size.y;
        if (cells_read_ > most_layer_cells) {
            subject.refuse("the map has more than 32 full layers' worth of tiles; merge some");
            return;
        }
        const auto ids =
            read_tile_ids(layer, holder, static_cast<std::size_t>(size.x) * size.y, *report_);
        for (int i = 0; ids && i < std::ssize(*ids); ++i) {
            if (const std::optional<std::uint32_t> index = brush_index((*ids)[i], subject)) {
                const Cell drawn = contents_.brushes[*index].cell;
                contents_.stamps.push_back(
                    {{first.x + i % size.x + drawn.x, first.y + i / size.x + drawn.y}, *index});
            }
        }
    }

    /// Nothing for an empty cell, or a tile that has been refused.
    std::optional<std::uint32_t> brush_index(std::uint32_t id, const TiledSubject& layer) {
        const TileType* tile =
            (id & ~flip_bits) != 0 ? tilesets_.find(id & ~flip_bits, layer) : nullptr;
        if (tile == nullptr) {
            return std::nullopt;
        }
        const auto [known, is_new] = brush_indices_.try_emplace(id);
        if (is_new) {
            TiledBrush brush = brush_of(
                {tile->class_name, tile->properties}, draw_on_layer(*tile, id, scale_),
                layer.renamed(fmt::format("{}, in {}", tile->name, layer.name)), *catalog_);
            if (brush.block && is_plain(*brush.block, brush)) {
                brush.block.reset();
            }
            if (brush.letter != '.') {
                known->second = static_cast<std::uint32_t>(contents_.brushes.size());
                contents_.brushes.push_back(std::move(brush));
            }
        }
        return known->second;
    }

    const Catalog* catalog_;
    Report* report_;
    bool infinite_;
    float scale_; ///< from the map's pixels to the arena's
    LinkedFiles files_;
    Tilesets tilesets_;
    ObjectReader objects_;
    std::size_t layers_read_ = 0;
    double cells_read_ = 0;
    std::map<std::uint32_t, std::optional<std::uint32_t>> brush_indices_; ///< by global id
    MapContents contents_;
};

} // namespace

bool check_map_size(double width, double height, const TiledSubject& subject) {
    const bool fits = width >= 1 && height >= 1 && width <= max_map_side &&
                      height <= max_map_side && width == std::floor(width) &&
                      height == std::floor(height);
    if (!fits) {
        subject.refuse(fmt::format("the map is {0}x{1} cells; make it from 1x1 to {2}x{2}", width,
                                   height, max_map_side));
    }
    return fits;
}

MapContents read_layers(const TiledNode& map, const Catalog& catalog, const TilesetLoader& load,
                        Report& report) {
    return LayerReader(map, catalog, load, report).read(map);
}

} // namespace kladfall
