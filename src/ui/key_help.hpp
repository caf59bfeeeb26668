#pragma once

#include "ui/page.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

[[nodiscard]] float key_row_width(const Page& page, const std::vector<KeyHelp>& keys);

/// Gives the box of each entry, for clicks. Those that would not fit the page are left out.
std::vector<Rect> draw_key_row(const Page& page, std::vector<KeyHelp> keys, Vec2 centre,
                               float opacity = 1);

} // namespace kladfall
