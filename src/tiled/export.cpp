#include "content/legend.hpp"
#include "tiled/markers.hpp"
#include "tiled/properties.hpp"
#include "tiled/shapes.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {
namespace {

TiledNode tileset_of(const std::string& letters, const std::string& picture) {
    constexpr int rows =
        (static_cast<int>(pictured_letters.size()) + palette_columns - 1) / palette_columns;
    TiledNode tiles = TiledNode::array();
    for (std::size_t id = 0; id < letters.size(); ++id) {
        tiles.push_back(
            {{"id", id},
             {"properties", write_properties({{{"letter", std::string(1, letters[id])}}})}});
    }
    return {{"firstgid", 1},
            {"name", "kladfall"},
            {"tilewidth", tile_px},
            {"tileheight", tile_px},
            {"columns", palette_columns},
            {"tilecount", palette_columns * rows},
            {"image", picture},
            {"imagewidth", palette_columns * tile_px},
            {"imageheight", rows * tile_px},
            {"tiles", tiles}};
}

TiledNode object_of(const TiledShape& shape, const char* outline, const std::string& type,
                    std::size_t id) {
    const auto [x, y] = to_pair(shape.pose.position);
    const auto [width, height] = to_pair(shape.size);
    TiledNode object{
        {"id", id},       {"name", ""},     {"type", type},     {"x", x},
        {"y", y},         {"width", width}, {"height", height}, {"rotation", shape.degrees},
        {"visible", true}};
    for (const Vec2 point : shape.points) {
        object[outline].push_back({{"x", to_pair(point)[0]}, {"y", to_pair(point)[1]}});
    }
    return object;
}

/// The blocks come first: their ids tell which entry each was.
TiledNode objects_of(const Draft& draft, const Catalog& catalog) {
    TiledNode objects = TiledNode::array();
    for (const Draft::Entry& block : draft.entries[Draft::block]) {
        objects.push_back(
            object_of(tiled_shape_of(block, catalog), "polygon", "block", objects.size() + 1));
        objects.back()["properties"] = write_properties(block, geometry_keys);
    }
    for (const Draft::Entry& link : draft.entries[Draft::link]) {
        TiledShape line;
        for (const char* key : {"plates", "shutters"}) {
            for (const Draft::Pair cell : link.get<Draft::Pairs>(key)) {
                line.points.push_back((to_vec(cell) + Vec2{0.5F, 0.5F}) * tile_size);
            }
        }
        if (!line.points.empty()) {
            // The link of a motor may be one plate alone, and Tiled shows no line of one corner.
            line.points.resize(std::max<std::size_t>(line.points.size(), 2),
                               line.points[0] + Vec2{8, 0});
            line.pose.position = line.points[0];
            line.points = transformed(line.points, {-line.pose.position});
            objects.push_back(object_of(line, "polyline", "link", objects.size() + 1));
            objects.back()["properties"] = write_properties(link);
        }
    }
    for (const Draft::Entry& window : draft.entries[Draft::window]) {
        const Rect rect = window_rect(window);
        objects.push_back(object_of({{rect.min}, rect.size()}, "", "window", objects.size() + 1));
    }
    for (const Draft::Kind kind :
         {Draft::joint, Draft::find, Draft::mount, Draft::sign, Draft::decal}) {
        for (const Draft::Entry& entry : draft.entries.at(kind)) {
            const TiledShape shape = marker_shape(kind, entry);
            objects.push_back(object_of(shape, "polyline", std::string(Draft::kind_names.at(kind)),
                                        objects.size() + 1));
            objects.back()["properties"] = write_properties(entry, marker_geometry_keys);
            if (kind != Draft::decal && shape.points.empty()) {
                objects.back()["point"] = true;
            }
        }
    }
    return objects;
}

} // namespace

std::string export_tiled(const Draft& draft, std::string_view level_text, LevelFormat format,
                         const std::string& picture, const Catalog& catalog) {
    const std::string letters = all_letters(catalog);
    TiledNode::array_t cells;
    for (const Cell cell : draft.map.cells()) {
        cells.emplace_back(letters.find(draft.map[cell]) + 1); // an empty cell wraps round to 0
    }
    Draft::Entry top = draft.top;
    top.set(source_property, std::string(level_text));
    const TiledNode objects = objects_of(draft, catalog);
    const int width = draft.map.width();
    const int height = draft.map.height();
    const TiledNode layers{{{"id", 1},
                            {"name", "tiles"},
                            {"type", "tilelayer"},
                            {"x", 0},
                            {"y", 0},
                            {"width", width},
                            {"height", height},
                            {"opacity", 1},
                            {"visible", true},
                            {"data", cells}},
                           {{"id", 2},
                            {"name", "objects"},
                            {"type", "objectgroup"},
                            {"x", 0},
                            {"y", 0},
                            {"opacity", 1},
                            {"visible", true},
                            {"objects", objects}}};
    const TiledNode map{{"type", "map"},
                        {"version", "1.8"},
                        {"orientation", "orthogonal"},
                        {"renderorder", "right-down"},
                        {"infinite", false},
                        {"width", width},
                        {"height", height},
                        {"tilewidth", tile_px},
                        {"tileheight", tile_px},
                        {"backgroundcolor", "#1c1424"},
                        {"nextlayerid", 3},
                        {"nextobjectid", objects.size() + 1},
                        {"properties", write_properties(top)},
                        {"tilesets", TiledNode::array({tileset_of(letters, picture)})},
                        {"layers", layers}};
    return format == LevelFormat::tmx
               ? tiled_xml(map)
               : map.dump(-1, ' ', false, TiledNode::error_handler_t::replace) + "\n";
}

} // namespace kladfall
