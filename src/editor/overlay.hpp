#pragma once

#include "editor/session.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// Draws the grid, key chests, entries, the route, faults and the chosen tool over the level.
/// `pointer` is in the arena, and `canvas` in the window.
void draw_overlay(const Page& page, const EditorSession& session, const Viewport& view, Rect canvas,
                  std::optional<Vec2> pointer);

/// A letter's picture, which for an actor of a pack is its first sprite. Null if it has none.
[[nodiscard]] std::optional<Sprite> picture_of_letter(char letter, const Cast& cast);

} // namespace kladfall
