#pragma once

#include "editor/session.hpp"
#include "render/images.hpp"

namespace kladfall {

/// In points. At the design size it leaves room for 32 tiles.
[[nodiscard]] inline float sidebar_width(float scale) {
    return std::floor(256 * std::max(scale, 0.75F));
}

// Within an ImGui frame.
/// A frame that is not shown needs no `images`.
void draw_sidebar(EditorSession& session, float width, Images* images);
void draw_question(EditorSession& session);

} // namespace kladfall
