#pragma once

#include "editor/session.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// Draws the grid, key chests, links, the route, faults and the chosen tool over the level.
/// `pointer` is in the arena.
void draw_overlay(const Page& page, const EditorSession& session, const Viewport& view,
                  std::optional<Vec2> pointer);

/// A letter's picture. Null for one that has none.
[[nodiscard]] std::optional<Sprite> picture_of_letter(char letter);

} // namespace kladfall
