#include "editor/sidebar.hpp"
#include "panels/widgets.hpp"

#include <imgui_stdlib.h>

namespace kladfall {
namespace {

using Question = EditorSession::Question;

bool answer(const char* label, bool first = false) {
    if (!first) {
        ImGui::SameLine();
    }
    return ImGui::Button(label);
}

void ask_about_work(EditorSession& session) {
    if (session.question == Question::recover) {
        show_text("The editor was cut off with work on this level that had not been saved.");
        if (answer("Recover it (Enter)", true)) {
            session.recover();
        }
        if (answer("Discard it")) {
            session.autosave().drop();
            session.stay();
        }
        return;
    }
    if (session.question == Question::unsaved) {
        show_text("This level has changes that are not saved.");
        if (answer("Save (Enter)", true)) {
            session.save();
        }
        if (answer("Discard them")) {
            session.discard_and_leave();
        }
    } else {
        show_text(
            "Another program has changed this file since your work began. If you read it again, "
            "Undo brings your version back.");
        if (answer("Read it again", true)) {
            const std::vector<Diagnostic> faults = session.document.read_again();
            session.status = faults.empty() ? "" : to_string(faults[0]);
            session.stay();
        }
        if (answer("Overwrite it")) {
            session.save(true);
        }
    }
    if (answer("Cancel (Esc)")) {
        session.stay();
    }
}

void ask_for_file(EditorSession& session) {
    const bool opening = session.question == Question::open;
    show_text(opening ? "The level to open. A name that no file has starts a new one."
                      : "The new file's name.");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##path", &session.typed_path);
    for (const ListedLevel& level : session.library.own_levels()) {
        ImGui::PushID(&level);
        if (opening && ImGui::Selectable("##level", level.file == session.typed_path)) {
            session.typed_path = level.file.string();
        }
        if (opening) {
            ImGui::SameLine();
            show_text(level.title);
        }
        ImGui::PopID();
    }
    show_text(opening ? "" : session.status, gold_text);
    const bool entered = std::exchange(session.path_entered, false);
    if (answer(opening ? "Open (Enter)" : "Save (Enter)", true) || entered) {
        opening ? session.request_exit({EditorSession::Exit::level, session.typed_file()})
                : session.save_as(session.typed_file());
    }
    if (answer("Cancel (Esc)")) {
        session.stay();
    }
}

} // namespace

void draw_question(EditorSession& session) {
    if (session.question == Question::none) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({lines(30), 0});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("Kladfall", nullptr,
                 ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
    session.question >= Question::save_as ? ask_for_file(session) : ask_about_work(session);
    ImGui::End();
}

} // namespace kladfall
