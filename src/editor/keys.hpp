#pragma once

#include "editor/session.hpp"
#include <SDL_keyboard.h>

namespace kladfall {

/// Does what a key does in the editor. `typed` means that a text box has taken it, so that only
/// Ctrl+S and the answers to a question still count. `pointed` is in the arena.
void press_editor_key(EditorSession& session, const SDL_Keysym& key, bool typed, Vec2 pointed);

} // namespace kladfall
