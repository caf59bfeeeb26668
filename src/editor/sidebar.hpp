#pragma once

#include "editor/session.hpp"
#include "render/images.hpp"

namespace kladfall {

/// What the sidebar cannot do by itself.
struct EditorActions {
    std::function<void()> test_play;
    std::function<void(const std::filesystem::path&)> open;
    std::function<void()> close;
    std::function<void(Cell)> show;
};

/// Within an ImGui frame.
[[nodiscard]] float sidebar_width();
void draw_sidebar(EditorSession& session, Images& images, const EditorActions& actions);
void draw_question(EditorSession& session, const EditorActions& actions);

/// A box for a text of any length. True if it changed.
bool edit_text(const char* label, std::string& text);

} // namespace kladfall
