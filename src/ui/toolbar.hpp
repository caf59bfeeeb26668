#pragma once

#include "input/sandbox_tools.hpp"
#include "ui/page.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

/// The sandbox's row of buttons, along the bottom of the window. Places are in the page's units.
struct Toolbar {
    static constexpr float height = 44;

    const Catalog& catalog;
    Rect page_area;

    [[nodiscard]] bool covers(Vec2 point) const { return point.y >= page_area.max.y - height; }
    [[nodiscard]] std::optional<SandboxTools::Choice> choice_at(Vec2 point) const;
    /// With a line of help for the button under `pointer`, or else for the chosen tool.
    void draw(const Page& page, const SandboxTools& tools, Vec2 pointer,
              const Prompts& prompts) const;
};

} // namespace kladfall
