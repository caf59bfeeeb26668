#pragma once

#include "editor/session.hpp"
#include "support/sitting.hpp"

namespace kladfall {

/// The editor without its picture, on a level that is stored as mine.toml.
struct Studio {
    Sitting sitting;
    std::string file;
    std::unique_ptr<EditorSession> session;

    explicit Studio(std::string_view level)
        : file(sitting.folder.write("mine.toml", level)), session(open()) {}

    [[nodiscard]] std::unique_ptr<EditorSession> open() const {
        return std::make_unique<EditorSession>(sitting.shell->library(),
                                               present(Document::open(file).value));
    }

    void stroke(EditorTool tool, Vec2 from, Vec2 to, bool erasing = false) const {
        if (session->tools.tool() != tool) {
            session->tools.take(tool);
        }
        session->tools.press(from, erasing);
        session->tools.drag(to);
        session->tools.release();
    }

    void click(EditorTool tool, Vec2 at) const { stroke(tool, at, at); }

    void paint(Cell cell, char letter) const {
        session->tools.letter = letter;
        click(EditorTool::brush, cell.centre());
    }

    void paste(Vec2 at) const {
        session->tools.paste();
        click(session->tools.tool(), at);
    }

    /// Long enough for the autosave, and for a check that follows a change outside.
    void idle() const {
        for (int tick = 0; tick < 61; ++tick) {
            session->tick();
            session->preview.await_check();
        }
    }

    [[nodiscard]] const Draft& draft() const { return session->document.draft(); }
    [[nodiscard]] std::string text() const { return session->document.text(); }
    [[nodiscard]] std::string faults() const {
        idle();
        return text_of(session->preview.diagnostics());
    }
};

} // namespace kladfall
