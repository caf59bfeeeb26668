#include "base/text.hpp"
#include "editor/controls.hpp"
#include "editor/panels.hpp"
#include <imgui_stdlib.h>

namespace kladfall {
namespace {

void offer_packs(EditorSession& session) {
    show_text(
        "A pack is a folder of levels that you can send as one file. This level is in none of "
        "yours yet. A copy of it goes into the pack, and you go on with that copy.");
    row_label("Name");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::InputText("##new pack", &session.typed_name);
    const bool entered = std::exchange(session.entered, false);
    if ((ImGui::Button("Start a pack (Enter)") || entered) && !session.typed_name.empty()) {
        session.start_pack_with_level(std::string(session.typed_name));
        return;
    }
    std::optional<std::filesystem::path> chosen;
    for (const ListedPack& listed : session.library.packs()) {
        if (listed.pack && !listed.installed) {
            ImGui::PushID(&listed);
            chosen = ImGui::Button("Put it into") ? listed.folder : chosen;
            ImGui::PopID();
            ImGui::SameLine();
            show_text(credit_of(listed.pack->manifest));
        }
    }
    if (chosen && session.save_into(*chosen)) {
        session.open_pack_dialog();
    }
}

/// True if the order has changed.
bool draw_order_row(PackWork& work, std::size_t index) {
    std::vector<PackWork::Row>& rows = work.rows;
    const bool up = ImGui::ArrowButton("up", ImGuiDir_Up) && index > 0;
    ImGui::SameLine();
    const bool down = ImGui::ArrowButton("down", ImGuiDir_Down) && index + 1 < rows.size();
    const bool removed = next_button("×", "Takes it off the list. No file is deleted.");
    ImGui::SameLine();
    bool altered = false;
    if (rows[index].chapter) {
        ImGui::SetNextItemWidth(-1);
        ImGui::InputText("##chapter", &rows[index].text);
        altered = ImGui::IsItemDeactivatedAfterEdit();
    } else {
        altered = ImGui::Checkbox("##side", &rows[index].side);
        tip("A side room: optional, and listed last in its chapter");
        ImGui::SameLine();
        show_text(on_one_line(rows[index].text));
    }
    if (up || down) {
        std::swap(rows[index], rows[up ? index - 1 : index + 1]);
    } else if (removed) {
        if (!rows[index].chapter) {
            work.unlisted.push_back(work.folder / rows[index].text);
        }
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return up || down || removed || altered;
}

/// Likewise.
bool draw_order(PackWork& work) {
    bool changed = false;
    // NOLINTNEXTLINE(*-implicit-bool-conversion): newer versions take flags for the border
    ImGui::BeginChild("order", {0, lines(14)}, true);
    for (std::size_t i = 0; i < work.rows.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        changed = draw_order_row(work, i) || changed;
        ImGui::PopID();
    }
    for (const std::filesystem::path& level : std::vector(work.unlisted)) {
        ImGui::PushID(level.string().c_str());
        changed = (ImGui::Button("List it") && work.list(level)) || changed;
        ImGui::PopID();
        ImGui::SameLine();
        show_text(on_one_line(level.filename().string()), faint_text);
    }
    ImGui::EndChild();
    return changed;
}

void edit_pack(EditorSession& session, PackWork& work) {
    bool changed = false;
    row_label("Name");
    changed = ImGui::InputText("##name", &work.manifest.name) || changed;
    row_label("Author");
    changed = ImGui::InputText("##author", &work.manifest.author) || changed;
    row_label("About");
    changed = paragraph_box("##description", work.manifest.description, 3) || changed;
    changed = draw_order(work) || changed;
    if (const std::optional<Diagnostic> fault = changed ? work.save() : std::nullopt) {
        session.status = "Not stored: " + fault->message;
    } else if (changed) {
        session.status.clear();
    }
    if (ImGui::Button("New chapter")) {
        work.rows.push_back({"A chapter", true});
    }
    tip("Move it up: the levels below it are in it");
    if (next_button("New level")) {
        session.request_exit({EditorSession::Exit::level, work.folder / ""});
    }
    if (next_button("Export", "Saves this level, checks the pack, and writes it as one zip",
                    true)) {
        session.export_pack();
    }
}

} // namespace

void draw_pack_dialog(EditorSession& session) {
    if (session.pack_work) {
        edit_pack(session, *session.pack_work);
    } else if (has_error(session.pack_faults)) {
        show_text("This level's pack cannot be read. Its faults are listed below the map.",
                  alarm_text);
    } else {
        offer_packs(session);
    }
    show_text(session.status, gold_text);
}

} // namespace kladfall
