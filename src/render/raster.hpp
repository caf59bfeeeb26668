#pragma once

#include "base/colour.hpp"
#include "base/polygon.hpp"
#include <array>

namespace kladfall {

/// Whole pixels.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// A picture in memory, with straight alpha.
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;

    Raster() = default;
    Raster(int columns, int rows, Colour fill = {0, 0, 0, 0})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    bool operator==(const Raster&) const = default;

    [[nodiscard]] Colour& at(int x, int y) {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }

    [[nodiscard]] Colour at(int x, int y) const {
        return pixels[static_cast<std::size_t>(y) * width + x];
    }

    /// Replaces pixels by a part of another raster. Both places must lie within their rasters.
    void copy(const Raster& from, Box part, int x, int y);

    /// Half the size, each pixel the mean of four.
    [[nodiscard]] Raster halved() const;
};

/// Which part of a picture lies where in the arena.
struct Paint {
    const Raster* picture = nullptr; ///< null for plain `tint`
    Box source;
    Pose pose; ///< in the arena, of the point `origin` of the source
    Vec2 origin;
    float density = 1;    ///< source pixels to an arena pixel
    bool repeats = false; ///< else its edge goes on for ever; sides must be powers of two
    Colour tint;
    bool relief = false; ///< the picture is a height map, lit from the top left of the arena
    float turned =
        0; ///< radians by which the target will be turned when it is shown, for that light
    bool opaque = false; ///< the picture replaces what is there, which is quicker than blending
    bool coats = false;  ///< paints only over what has been painted already
};

/// Paints the pixels whose centres lie in a polygon. `corner` is the target's place in the arena.
///
/// Blocks and decals are painted here and not by SDL_RenderGeometry, whose software back end
/// rounds corners and texture coordinates to whole pixels. A turned block would jump as it split,
/// and a decal would spill over its surface.
void paint_polygon(Raster& target, Vec2 corner, PolygonView polygon, const Paint& paint);

/// The whole picture of something tiny, in one cache line.
struct Stamp {
    static constexpr unsigned side = 4;
    std::array<Colour, std::size_t{side} * side> pixels;
    bool opaque = false;
};

/// Several times faster than a polygon: it tries each pixel near `pose` instead of tracing edges.
void paint_stamp(Raster& target, Vec2 corner, const Stamp& stamp, Pose pose, float opacity);

} // namespace kladfall
