#include "sim/actors/footing.hpp"

#include "sim/actors/cell_moves.hpp"

namespace kladfall {

std::optional<Floor> floor_below(const Walker& walker, float reach, LadderTops tops,
                                 const Obstacles& obstacles) {
    const Rect box = walker.box();
    std::optional<Floor> nearest;
    if (const std::optional<Obstruction> hit = obstacles.sweep(box, {0, reach})) {
        nearest = {reach * hit->fraction, hit->normal == Vec2{} ? Vec2{0, -1} : hit->normal,
                   hit->block};
    }

    // No reach is longer than half a tile, so only the nearest line of the grid can be a floor.
    const int row = walker.cell().y + 1;
    const float drop = Cell{0, row}.corner().y - walker.feet.y;
    if (drop > reach || (nearest && nearest->drop <= drop)) {
        return nearest;
    }
    const bool level_or_below = drop >= -contact_slack;
    const bool can_step_up = walker.stance == Stance::standing && drop >= -tuning::step_height &&
                             !level_or_below && !obstacles.sweep(box, {0, drop});
    const CellRange span = cells_under(box.grown(-contact_slack));
    for (const Cell cell : CellRange{{span.first.x, row}, {span.last.x, row}}) {
        const Arena& arena = obstacles.arena;
        const bool bridge = bridge_carries(arena, cell, walker.stance == Stance::falling);
        const bool ladder_top = tops == LadderTops::carry && is_ladder_top(arena, cell);
        if ((bridge && can_step_up) || ((bridge || ladder_top) && level_or_below)) {
            return Floor{drop};
        }
    }
    return nearest;
}

bool touches_ladder(Rect box, const Arena& arena) {
    for (const Cell cell : cells_under(box.grown(-contact_slack))) {
        if (arena.ladder(cell)) {
            return true;
        }
    }
    return false;
}

} // namespace kladfall
