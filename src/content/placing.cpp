#include "content/placing.hpp"

#include "base/simple_polygon.hpp"
#include "base/sweep.hpp"

#include <fmt/format.h>

namespace kladfall {

std::optional<std::string> fault_in_placing(const BlockSpec& block, const Grid<Tile>& tiles) {
    const Polygon shape = block.shape();
    const Rect extent = bounds(shape).grown(-placing_slack);
    if (!tiles.bounds().contains(extent.min) || !tiles.bounds().contains(extent.max)) {
        return fmt::format("the block reaches outside the map of {}x{} cells; move it or make it "
                           "smaller",
                           tiles.width(), tiles.height());
    }
    for (const Polygon& part : convex_parts(shape, shape.size())) {
        for (const Cell cell : tiles.cells_in(bounds(part))) {
            if (starts_solid(tiles[cell]) && overlaps(cell.rect(), part, placing_slack)) {
                return fmt::format(
                    "the block is inside the {} at [{}, {}]; move it or clear that cell",
                    info_of(tiles[cell]).name, cell.x, cell.y);
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> Crowding::add(const BlockSpec& block) {
    const Polygon shape = block.shape();
    // By rows, so that a long slanted block costs the cells that it crosses and not its whole box.
    const CellRange all = covered_.cells_in(bounds(shape));
    for (int y = all.first.y; y <= all.last.y; ++y) {
        const Rect row = Cell{all.first.x, y}.rect().joined(Cell{all.last.x, y}.rect());
        const Polygon strip = intersection(shape, row.corners());
        const CellRange span =
            strip.empty() ? CellRange{all.first, all.first} : covered_.cells_in(bounds(strip));
        for (const Cell cell : CellRange{{span.first.x, y}, {span.last.x, y}}) {
            covered_[cell] += area(intersection(strip, cell.rect().corners()));
            if (covered_[cell] > (most_layers + 0.5F) * tile_size * tile_size) {
                return fmt::format("blocks lie more than {} deep at [{}, {}]; spread them out",
                                   most_layers, cell.x, cell.y);
            }
        }
    }
    return std::nullopt;
}

} // namespace kladfall
