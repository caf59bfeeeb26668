#include "sim/actors/obstacles.hpp"

namespace kladfall {
namespace {

/// Cells that the box is in already do not count.
bool passes_through_cell(const Arena& arena, Rect box, Vec2 move) {
    for (const Cell cell : cells_under(box.swept(move))) {
        const auto hit = arena.solid(cell) ? sweep(box, move, cell.rect().corners(), contact_slack)
                                           : std::nullopt;
        if (hit && hit->normal != Vec2{}) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Obstruction> Obstacles::sweep_cells(Rect box, Vec2 move) const {
    std::optional<Obstruction> earliest;
    for (const Cell cell : cells_under(box.swept(move).grown(-contact_slack))) {
        if (arena.solid(cell)) {
            keep_earliest(earliest,
                          kladfall::sweep(box, move, cell.rect().corners(), contact_slack),
                          std::nullopt, cell);
        }
    }
    return earliest;
}

std::optional<Obstruction> Obstacles::sweep(Rect box, Vec2 move) const {
    std::optional<Obstruction> earliest = sweep_cells(box, move);
    for (const Body* body : blocks.near(box.swept(move))) {
        if (std::ranges::find(ignored, body->id) == ignored.end()) {
            keep_earliest(earliest, kladfall::sweep(box, move, *body, contact_slack), body->id);
        }
    }
    return earliest;
}

Vec2 Obstacles::free_move(Rect box, Vec2 move) const {
    const std::optional<Obstruction> hit = sweep(box, move);
    return hit ? move * hit->fraction : move;
}

bool Obstacles::block_in(Rect box) const {
    return std::ranges::any_of(
        blocks.near(box), [&](const Body* body) { return overlaps(box, *body, contact_slack); });
}

std::optional<Vec2> Obstacles::way_out(Rect box, float reach, bool may_go_down) const {
    constexpr std::array<Vec2, 8> directions{
        {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    for (int eighths = 1; eighths <= static_cast<int>(reach * 8); eighths += std::min(eighths, 8)) {
        for (const Vec2 direction : directions) {
            const Vec2 move = direction * (static_cast<float>(eighths) / 8);
            if ((may_go_down || move.y <= 0) && !blocked(box.moved(move)) &&
                !passes_through_cell(arena, box, move)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

} // namespace kladfall
