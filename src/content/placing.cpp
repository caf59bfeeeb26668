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

} // namespace kladfall
