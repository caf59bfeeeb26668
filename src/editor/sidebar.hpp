#pragma once

#include "editor/session.hpp"
#include "render/images.hpp"

namespace kladfall {

/// Within an ImGui frame.
[[nodiscard]] float sidebar_width();
void draw_sidebar(EditorSession& session, Images& images);
void draw_question(EditorSession& session);

} // namespace kladfall
