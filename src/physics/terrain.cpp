#include "physics/terrain.hpp"
#include <algorithm>

namespace kladfall {
namespace {

/// Calls `emit(first, end)` for each run of indices in 0..count for which `has_face` holds.
template <typename HasFace, typename Emit>
void for_each_run(int count, HasFace has_face, Emit emit) {
    for (int first = 0; first < count; ++first) {
        int end = first;
        while (end < count && has_face(end)) {
            ++end;
        }
        if (end > first) {
            emit(first, end);
            first = end;
        }
    }
}

bool solid(const Terrain& terrain, Cell cell) {
    return ground_at(terrain, cell) == Ground::solid;
}

} // namespace

std::vector<Face> faces_on_row(const Terrain& terrain, int y) {
    std::vector<Face> faces;
    const auto is_floor = [&](int x) {
        return (solid(terrain, {x, y}) || ground_at(terrain, {x, y}) == Ground::ledge) &&
               !solid(terrain, {x, y - 1});
    };
    const auto is_ceiling = [&](int x) {
        return solid(terrain, {x, y - 1}) && !solid(terrain, {x, y});
    };
    for_each_run(terrain.width(), is_floor, [&](int first, int end) {
        faces.push_back({Cell{first, y}.corner(), Cell{end, y}.corner()});
    });
    for_each_run(terrain.width(), is_ceiling, [&](int first, int end) {
        faces.push_back({Cell{end, y}.corner(), Cell{first, y}.corner()});
    });
    return faces;
}

std::vector<Face> faces_on_column(const Terrain& terrain, int x) {
    std::vector<Face> faces;
    for (const bool faces_right : {true, false}) {
        const int solid_x = faces_right ? x - 1 : x;
        const int open_x = faces_right ? x : x - 1;
        const auto is_side = [&](int y) {
            return solid(terrain, {solid_x, y}) && !solid(terrain, {open_x, y});
        };
        for_each_run(terrain.height(), is_side, [&](int first, int end) {
            // Beside a ledge the face starts a little lower, or it would catch a block that
            // slides off the ledge onto the wall.
            const float drop = ground_at(terrain, {open_x, first}) == Ground::ledge ? 2.0F : 0.0F;
            const Vec2 top = Cell{x, first}.corner() + Vec2{0, drop};
            const Vec2 bottom = Cell{x, end}.corner();
            faces.push_back(faces_right ? Face{top, bottom} : Face{bottom, top});
        });
    }
    return faces;
}

std::array<Rect, 2> grips_of(Rect extent) {
    return {Rect{extent.min + Vec2{-1, 2}, extent.max + Vec2{1, -2}},
            Rect{extent.min + Vec2{2, -1}, extent.max + Vec2{-2, 1}}};
}

bool holds_terrain(const Terrain& terrain, Rect extent) {
    for (const Rect grip : grips_of(extent)) {
        for (const Cell cell : cells_under(grip)) {
            const Ground ground = ground_at(terrain, cell);
            if (ground == Ground::solid ||
                (ground == Ground::ledge && cell.corner().y > extent.centre().y)) {
                return true;
            }
        }
    }
    return false;
}

bool shielded(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const Cell last = cell_at(to);
    const Cell step{way.x > 0 ? 1 : -1, way.y > 0 ? 1 : -1};
    for (Cell cell = cell_at(from); cell != last;) {
        // Into the cell across whichever edge the line reaches first.
        const Vec2 edges =
            Cell{cell.x + std::max(step.x, 0), cell.y + std::max(step.y, 0)}.corner() - from;
        const bool across = cell.y == last.y || (cell.x != last.x && std::abs(edges.x * way.y) <
                                                                         std::abs(edges.y * way.x));
        cell = across ? cell.beside(step.x) : Cell{cell.x, cell.y + step.y};
        if (cell != last && solid(terrain, cell)) {
            return true;
        }
    }
    return false;
}

} // namespace kladfall
