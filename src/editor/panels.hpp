#pragma once

// The editor's panels and dialogs. Each is drawn within an ImGui frame, which needs no `display`
// if it is not shown.

#include "editor/session.hpp"
#include "ui/display.hpp"

namespace kladfall {

void draw_top_bar(EditorSession& session);
void draw_toolbox(EditorSession& session, Display* display);
void draw_inspector(EditorSession& session);
void draw_problems(EditorSession& session);

/// The dialog that is open, if any.
void draw_question(EditorSession& session, Display* display);
void draw_browser(EditorSession& session, Display* display);
void draw_import(EditorSession& session, Display* display);
void draw_pack_dialog(EditorSession& session);
void draw_help();

/// All of the above.
void draw_panels(EditorSession& session, const PanelLayout& layout, Display* display);

} // namespace kladfall
