#include "editor/keys.hpp"

#include "base/text.hpp"

namespace kladfall {
namespace {

/// The key's capital or digit, or 0. On a layout without Latin letters, that of the same key on a
/// US keyboard.
char mark_on(const SDL_Keysym& key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return upper_case(static_cast<char>(key.sym));
    }
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return static_cast<char>('A' + (key.scancode - SDL_SCANCODE_A));
    }
    const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9;
    return digit ? static_cast<char>('1' + (key.scancode - SDL_SCANCODE_1)) : '\0';
}

void answer_by_key(EditorSession& session, SDL_Scancode key) {
    using Asked = EditorSession::Question;
    const bool yes = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if (session.question == Asked::recover) {
        if (yes) {
            session.recover();
        }
    } else if (key == SDL_SCANCODE_ESCAPE ||
               (key == SDL_SCANCODE_F1 && session.question == Asked::help)) {
        session.stay();
    } else if (yes && session.question == Asked::unsaved) {
        session.save();
    } else if (yes) {
        session.entered = true;
    }
}

void press_shortcut(EditorSession& session, const SDL_Keysym& key) {
    EditorTools& tools = session.tools;
    const Draft& draft = session.document.draft();
    tools.release();
    switch (mark_on(key)) {
    case 'S': session.save(); break;
    case 'O': session.browse(session.document.file().parent_path(), Browser::Seeking::level); break;
    case 'Z': (key.mod & KMOD_SHIFT) != 0 ? tools.redo() : tools.undo(); break;
    case 'Y': tools.redo(); break;
    case 'C': tools.copy(); break;
    case 'X':
        tools.copy();
        tools.remove();
        break;
    case 'V': tools.paste(); break;
    case 'A':
        tools.take(EditorTool::select);
        tools.selection = select_range(draft, draft.map.cells(), session.catalog);
        break;
    default: break;
    }
}

void press_letter(EditorSession& session, char mark, Vec2 pointed) {
    constexpr float turn = 15;
    EditorTools& tools = session.tools;
    if (const auto tool = find_index<EditorTool>(tool_table, mark, &ToolFacts::key)) {
        tools.take(*tool);
    }
    switch (mark) {
    case 'Q': tools.turn(-turn); break;
    case 'E': tools.turn(turn); break;
    case 'H': session.mirror(Axis::horizontal); break;
    case 'V': session.mirror(Axis::vertical); break;
    case 'I':
        tools.letter = session.document.draft().map.value_or(cell_at(pointed), tools.letter);
        break;
    default: break;
    }
}

void press_other_key(EditorSession& session, SDL_Scancode key) {
    constexpr float stride = 2 * tile_size;
    switch (key) {
    case SDL_SCANCODE_LEFT: session.view.corner.x -= stride; break;
    case SDL_SCANCODE_RIGHT: session.view.corner.x += stride; break;
    case SDL_SCANCODE_UP: session.view.corner.y -= stride; break;
    case SDL_SCANCODE_DOWN: session.view.corner.y += stride; break;
    case SDL_SCANCODE_HOME: session.view.fitted = false; break;
    case SDL_SCANCODE_DELETE: session.tools.remove(); break;
    case SDL_SCANCODE_RETURN: session.tools.close_polygon(); break;
    case SDL_SCANCODE_SPACE: session.toggle_running(); break;
    case SDL_SCANCODE_F1: session.ask(EditorSession::Question::help); break;
    case SDL_SCANCODE_F6: session.solve(); break;
    case SDL_SCANCODE_ESCAPE:
        if (session.preview.running()) {
            session.toggle_running();
        } else if (!session.tools.cancel()) {
            session.request_exit({});
        }
        break;
    default: break;
    }
}

} // namespace

void press_editor_key(EditorSession& session, const SDL_Keysym& key, bool typed, Vec2 pointed) {
    const bool with_ctrl = (key.mod & KMOD_CTRL) != 0;
    if (session.question != EditorSession::Question::none) {
        answer_by_key(session, key.scancode);
    } else if (with_ctrl && (!typed || mark_on(key) == 'S')) {
        press_shortcut(session, key);
    } else if (!typed) {
        press_letter(session, mark_on(key), pointed);
        press_other_key(session, key.scancode);
    }
}

} // namespace kladfall
