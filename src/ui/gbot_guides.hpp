#pragma once

#include "input/gbot_pilot.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// What GBot's next touch of a block would do.
struct CutPreview {
    std::vector<Polygon> pieces; ///< in the arena
    float cost = 0;              ///< of a full battery
    Vec2 point;                  ///< where GBot would be
    bool ruinous = false;        ///< the block is precious
};

/// For the first block that GBot would meet within a few pixels, if it can grind that one.
[[nodiscard]] std::optional<CutPreview> preview_cut(const World& world, const Gbot& gbot);

/// The target that a pilot's GBot is making for, and the cut that it is about to make.
void draw_gbot_guides(const Page& page, const Viewport& view, const World& world, const Gbot& gbot,
                      const GbotPilot& pilot);

} // namespace kladfall
