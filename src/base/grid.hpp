#pragma once

#include "base/cell.hpp"

#include <vector>

namespace kladfall {

/// One value for each cell of a map.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    bool operator==(const Grid&) const = default;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] CellRange cells() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
    /// Those that `area` touches.
    [[nodiscard]] CellRange cells_in(Rect area) const {
        const CellRange under = cells_under(area);
        return {{std::max(under.first.x, 0), std::max(under.first.y, 0)},
                {std::min(under.last.x, width_ - 1), std::min(under.last.y, height_ - 1)}};
    }

    [[nodiscard]] Rect bounds() const { return {{}, Cell{width_, height_}.corner()}; }
    [[nodiscard]] bool contains(Cell c) const {
        return c.x >= 0 && c.y >= 0 && c.x < width_ && c.y < height_;
    }

    T& operator[](Cell c) { return values_[index(c)]; }
    const T& operator[](Cell c) const { return values_[index(c)]; }
    [[nodiscard]] T value_or(Cell c, T outside) const { return contains(c) ? (*this)[c] : outside; }

private:
    [[nodiscard]] std::size_t index(Cell c) const {
        return static_cast<std::size_t>(c.y) * width_ + c.x;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

} // namespace kladfall
