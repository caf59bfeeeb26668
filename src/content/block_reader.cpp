#include "content/block_reader.hpp"

#include "base/sweep.hpp"

#include <fmt/core.h>

#include <bit>

namespace kladfall {
namespace {

const char* solid_name(Tile tile) {
    if (is_door(tile)) {
        return "door";
    }
    return tile == Tile::brick ? "brick" : "wall";
}

std::optional<std::string> fault_in_placing(const BlockSpec& block, const Grid<Tile>& tiles) {
    constexpr float slack = 0.25F; // px: a block turned by a right angle still fits its cell
    const Vec2 centre = centroid(block.outline);
    const Polygon shape =
        transformed(transformed(block.outline, {-centre}), {block.corner + centre, block.angle});
    const Rect extent = bounds(shape).grown(-slack);
    if (!tiles.bounds().contains(extent.min) || !tiles.bounds().contains(extent.max)) {
        return fmt::format("the block reaches outside the map of {}x{} cells; move it or make it "
                           "smaller",
                           tiles.width(), tiles.height());
    }
    for (const Cell cell : cells_under(extent)) {
        if (starts_solid(tiles[cell]) && overlaps(cell.rect(), shape, slack)) {
            return fmt::format("the block is inside the {} at [{}, {}]; move it or clear that cell",
                               solid_name(tiles[cell]), cell.x, cell.y);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<BlockSpec> read_block(TableReader& entry, const Materials& materials,
                                    const Grid<Tile>& tiles) {
    entry.require({"at"});
    const Vec2 at = entry.pair("at", {0, max_map_side}).value_or(Vec2{});
    const int side = entry.integer("size", {4, 256}).value_or(tile_px);
    if (!std::has_single_bit(static_cast<unsigned>(side))) {
        entry.error("size", "'size' must be 4, 8, 16, 32, 64, 128 or 256");
    }
    const MaterialId material = entry.choice<MaterialId>("material", materials.names())
                                    .value_or(materials.find("stone").value_or(MaterialId{}));
    BlockSpec block = BlockSpec::square(at * tile_size, static_cast<float>(side), material);
    block.angle = radians(entry.number("angle", {-3600, 3600}).value_or(0));
    block.mass = entry.number("mass", {0.01F, 100'000});
    entry.reject_unknown_keys();

    if (!entry.faultless() || tiles.width() == 0) {
        return std::nullopt;
    }
    if (const std::optional<std::string> fault = fault_in_placing(block, tiles)) {
        entry.error("at", *fault);
    }
    return block;
}

} // namespace kladfall
