#include "editor/sidebar.hpp"
#include "panels/widgets.hpp"

namespace kladfall {
namespace {

using Question = Workshop::Question;

bool answer(const char* label, bool first = false) {
    if (!first) {
        ImGui::SameLine();
    }
    return ImGui::Button(label);
}

void ask_about_work(Workshop& w) {
    if (w.question == Question::recover) {
        show_text("The editor was cut off with work on this level that had not been saved.");
        if (answer("Recover it (Enter)", true)) {
            w.recover();
        }
        if (answer("Discard it")) {
            w.autosave().drop();
            w.stay();
        }
        return;
    }
    if (w.question == Question::unsaved) {
        show_text("This level has changes that are not saved.");
        if (answer("Save (Enter)", true)) {
            w.save();
        }
        if (answer("Discard them")) {
            w.discard_and_leave();
        }
    } else {
        show_text(
            "Another program has changed this file since your work began. If you read it again, "
            "Undo brings your version back.");
        if (answer("Read it again", true)) {
            w.shell->warn(w.document.read_again());
            w.stay();
        }
        if (answer("Overwrite it")) {
            w.save(true);
        }
    }
    if (answer("Cancel (Esc)")) {
        w.stay();
    }
}

void ask_for_file(Workshop& w, const EditorDeeds& deeds) {
    const bool opening = w.question == Question::open;
    show_text(opening ? "The level to open. A name that no file has starts a new one."
                      : "The new file's name.");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    edit_text("##path", w.typed_path);
    for (const ListedLevel& level : w.shell->library.shelves().back().levels) {
        ImGui::PushID(&level);
        if (opening && ImGui::Selectable("##level", level.file == w.typed_path)) {
            w.typed_path = level.file.string();
        }
        if (opening) {
            ImGui::SameLine();
            show_text(level.title);
        }
        ImGui::PopID();
    }
    show_text(opening ? "" : w.status, gold_text);
    const bool entered = std::exchange(w.path_entered, false);
    if (answer(opening ? "Open (Enter)" : "Save (Enter)", true) || entered) {
        opening ? deeds.open(w.typed_file()) : w.save_as(w.typed_file());
    }
    if (answer("Cancel (Esc)")) {
        w.stay();
    }
}

} // namespace

void draw_question(Workshop& workshop, const EditorDeeds& deeds) {
    if (workshop.question == Question::none) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({lines(30), 0});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("Kladfall", nullptr,
                 ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
    workshop.question >= Question::save_as ? ask_for_file(workshop, deeds)
                                           : ask_about_work(workshop);
    ImGui::End();
}

} // namespace kladfall
