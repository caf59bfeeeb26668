#include "content/entry_readers.hpp"

#include "base/simple_polygon.hpp"
#include "content/shared_keys.hpp"

#include <bit>
#include <fmt/format.h>

namespace kladfall {

namespace {

constexpr float longest_side = 64 * tile_size;

std::optional<std::string> fault_in_outline(PolygonView outline) {
    if (crosses_itself(outline)) {
        return "the outline crosses or touches itself; list its corners in order, once round";
    }
    if (outline.size() < 3 || area(outline) < 1) {
        return "the outline encloses less than 1 square px; give three or more corners that are "
               "not in a line";
    }
    if (const Vec2 size = bounds(outline).size(); std::max(size.x, size.y) > longest_side) {
        return fmt::format("the outline is {}x{} px; make it at most {} across", size.x, size.y,
                           longest_side);
    }
    return std::nullopt;
}

Polygon read_points(TableReader& entry) {
    const std::optional<Polygon> points = entry.pairs("points", {-longest_side, longest_side});
    if (!points) {
        return {};
    }
    // One more, as people often close the ring by repeating its first corner.
    Polygon outline = points->size() <= max_block_corners + 1 ? tidied(*points) : *points;
    if (outline.size() > max_block_corners) {
        entry.error("points",
                    fmt::format("the outline has {} corners; use at most {}, or several blocks",
                                outline.size(), max_block_corners));
    } else if (const std::optional<std::string> fault = fault_in_outline(outline)) {
        entry.error("points", *fault);
    }
    return outline;
}

Polygon read_named_shape(TableReader& entry) {
    const Shape shape = entry.choice<Shape>("shape", shape_names).value_or(Shape::square);
    if (const toml::node* size = entry.find("size"); size != nullptr && size->is_array()) {
        return outline_of(shape, entry.pair("size", {2, longest_side}).value_or(Vec2{1, 1}));
    }
    const int side = entry.integer("size", {4, 256}).value_or(tile_px);
    if (shape == Shape::square && !std::has_single_bit(static_cast<unsigned>(side))) {
        entry.error("size", fmt::format("'size' must be 4, 8, 16, 32, 64, 128 or 256; for any "
                                        "other, write size = [{0}, {0}]",
                                        side));
    }
    return outline_of(shape, extent_of(shape, static_cast<float>(side)));
}

BlockSpec read_body(TableReader& entry, Vec2 corner, MaterialId id, const Material& material) {
    if (material.prop) {
        refuse_keys(entry, {"size", "shape", "points", "split"},
                    "a prop has its own shape and does not split");
        return BlockSpec::prop(corner, *material.prop, id);
    }
    const bool drawn = entry.find("points") != nullptr;
    if (drawn) {
        refuse_keys(entry, {"size", "shape"}, "'points' gives the shape and the size");
    }
    return {.corner = corner,
            .outline = drawn ? read_points(entry) : read_named_shape(entry),
            .material = id,
            .split = entry.choice<SplitStyle>("split", split_style_names)};
}

} // namespace

BlockSpec read_block(TableReader& entry, const Catalog& catalog) {
    const Materials& materials = catalog.materials;
    entry.require({"at"});
    const Vec2 at = entry.pair("at", {0, max_map_side}).value_or(Vec2{});
    const MaterialId material = entry.choice<MaterialId>("material", materials.names())
                                    .value_or(materials.find("stone").value_or(MaterialId{}));
    BlockSpec block = read_body(entry, at * tile_size, material, materials[material]);
    block.angle = radians(entry.number("angle", {-3600, 3600}).value_or(0));
    block.mass = entry.number("mass", {0.01F, 100'000});
    block.energy_threshold = entry.number("energy_threshold", {1, 1e9F});
    const Destructible usual = materials[material].destructible_of(area(block.outline));
    if (const Destructible own = read_destructible(entry, usual, catalog.patterns); own != usual) {
        block.destructible = own;
    }
    block.friction = entry.number("friction", {0, 2});
    block.bounce = entry.number("bounce", {0, 1}).value_or(0);
    block.precious = entry.flag("precious").value_or(false);
    if (const std::optional<bool> anchored = entry.flag("anchored")) {
        block.anchoring = *anchored ? Anchoring::pinned : Anchoring::none;
    }
    return block;
}

} // namespace kladfall
