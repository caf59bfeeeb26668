#pragma once

#include "game/history.hpp"
#include "ui/page.hpp"

namespace kladfall {

struct Timeline {
    Tick length = 0;
    Tick now = 0;
    Tick ready = 0; ///< how much of it can be gone to at once
    std::span<const Landmark> landmarks;
};

/// Along `track`, with its landmarks just above that.
void draw_timeline(const Page& page, Rect track, const Timeline& timeline);

} // namespace kladfall
