#pragma once

#include "base/rect.hpp"
#include "base/units.hpp"

namespace kladfall {

/// A tile's place, counted from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    [[nodiscard]] constexpr Cell above() const { return {x, y - 1}; }
    [[nodiscard]] constexpr Cell below() const { return {x, y + 1}; }
    [[nodiscard]] constexpr Cell beside(int dx) const { return {x + dx, y}; }
    [[nodiscard]] constexpr Vec2 corner() const {
        return {static_cast<float>(x) * tile_size, static_cast<float>(y) * tile_size};
    }

    [[nodiscard]] constexpr Rect rect() const {
        return Rect::sized(corner(), {tile_size, tile_size});
    }

    [[nodiscard]] constexpr Vec2 centre() const { return rect().centre(); }
};

inline Cell cell_at(Vec2 point) {
    return {floor_to_int(point.x / tile_size), floor_to_int(point.y / tile_size)};
}

/// A rectangle of cells, both corners included, that a `for` loop walks in reading order.
struct CellRange {
    Cell first;
    Cell last;

    struct Iterator {
        Cell cell;
        int left = 0;
        int right = 0;

        Cell operator*() const { return cell; }
        bool operator==(const Iterator& other) const { return cell == other.cell; }
        Iterator& operator++() {
            cell = cell.x < right ? cell.beside(1) : Cell{left, cell.y + 1};
            return *this;
        }
    };

    [[nodiscard]] Iterator begin() const { return {first, first.x, last.x}; }
    [[nodiscard]] Iterator end() const {
        const bool empty = last.x < first.x || last.y < first.y;
        return {empty ? first : Cell{first.x, last.y + 1}};
    }
};

/// Every cell that the rectangle touches.
inline CellRange cells_under(Rect area) {
    return {cell_at(area.min), cell_at(area.max)};
}

} // namespace kladfall
