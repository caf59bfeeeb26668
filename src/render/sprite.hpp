#pragma once

#include "render/raster.hpp"

#include <string_view>

namespace kladfall {

struct Sprite {
    std::string_view image;
    Box source;

    /// One cell of a sheet of squares.
    static constexpr Sprite cell(std::string_view image, int column, int row, int side = 32) {
        return {image, {column * side, row * side, side, side}};
    }

    [[nodiscard]] constexpr Vec2 size() const {
        return {static_cast<float>(source.width), static_cast<float>(source.height)};
    }
};

} // namespace kladfall
