
#include "editor/controls.hpp"
#include "editor/panels.hpp"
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
            session.tools.cancel();
            session.report(session.document.read_again());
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

void ask_for_name(EditorSession& session) {
    show_text("The new file's name. A bare name is saved in " +
              (session.work_folder() / "").string());
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##name", &session.typed_name, ImGuiInputTextFlags_AutoSelectAll);
    show_text(session.status, gold_text);
    const bool entered = std::exchange(session.entered, false);
    if (answer("Save (Enter)", true) || entered) {
        session.save_as(session.typed_file());
    }
    if (answer("Cancel (Esc)")) {
        session.stay();
    }
}

} // namespace

void draw_question(EditorSession& session, Display* display) {
    const Question question = session.question;
    if (question == Question::none) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool wide = question == Question::browse || question == Question::help;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(lines(wide ? 56 : 30), screen.x), 0});
    ImGui::SetNextWindowSizeConstraints({}, screen);
    ImGui::SetNextWindowBgAlpha(1);
    bool open = true;
    constexpr std::array<const char*, 9> captions{
        "",        "Recover", "Save first?", "Changed outside", "Save as", "Open",
        "Picture", "Pack",    "Help"};
    ImGui::Begin(captions.at(static_cast<std::size_t>(question)),
                 question == Question::recover ? nullptr : &open,
                 ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                     ImGuiWindowFlags_NoScrollbar);
    switch (question) {
    case Question::save_as: ask_for_name(session); break;
    case Question::browse: draw_browser(session, display); break;
    case Question::import: draw_import(session, display); break;
    case Question::pack: draw_pack_dialog(session); break;
    case Question::help: draw_help(); break;
    default: ask_about_work(session); break;
    }
    ImGui::End();
    if (!open) {
        session.stay();
    }
}

} // namespace kladfall
