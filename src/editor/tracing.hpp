#pragma once

#include "render/raster.hpp"

namespace kladfall {

/// The opaque part of a picture, cut into the outlines of blocks.
struct Tracing {
    std::vector<Polygon> outlines; ///< px in the arena; each is fit for a block's `points`
    Raster picture;                ///< the part of it that the outlines span together
};

/// `width` is that of the whole picture in the arena, in px. A picture that is all clear, or all
/// specks at that size, gives no outlines.
[[nodiscard]] Tracing trace_picture(const Raster& picture, float width);

} // namespace kladfall
