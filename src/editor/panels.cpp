// The frame round the level: the top bar, the toolbox and the list of problems.

#include "editor/panels.hpp"

#include "content/legend.hpp"
#include "editor/controls.hpp"
#include "editor/overlay.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

void in_panel(const char* name, Rect place, const std::function<void()>& widgets,
              ImGuiWindowFlags more = 0) {
    ImGui::SetNextWindowPos({place.min.x, place.min.y});
    ImGui::SetNextWindowSize({place.size().x, place.size().y});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(name, nullptr,
                 more | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
    widgets();
    ImGui::End();
}

/// Places the next of a grid's square buttons, and gives their side.
float next_in_grid(std::size_t place, std::size_t columns) {
    constexpr float gap = 2;
    if (place % columns > 0) {
        ImGui::SameLine(0, gap);
    }
    return std::floor(ImGui::GetWindowContentRegionMax().x / static_cast<float>(columns)) - 2 * gap;
}

void draw_palette(EditorTools& tools, const Catalog& catalog, Images* images) {
    std::size_t place = 0;
    for (const char letter : all_letters(catalog) + ".") {
        if (picture_button(letter, picture_of_letter(letter, catalog.cast),
                           next_in_grid(place++, 4), tools.letter == letter, images)) {
            tools.letter = letter;
        }
        tip(fmt::format("{}  {}", letter, name_of_letter(letter, catalog.cast)));
    }
}

/// The key of a new entry that the toolbox offers, and the names for it.
std::pair<const char*, std::vector<std::string_view>> first_choice(Draft::Kind kind,
                                                                   const Catalog& catalog) {
    switch (kind) {
    case Draft::block: return {"material", catalog.materials.names()};
    case Draft::joint: return {"kind", {joint_kind_names.begin(), joint_kind_names.end()}};
    case Draft::find: return {"kind", {find_kind_names.begin(), find_kind_names.end()}};
    case Draft::mount: return {"actor", placeable_actors(catalog.cast)};
    case Draft::decal: return {"material", catalog.decals.materials.names()};
    default: return {"", {}};
    }
}

void draw_preset(EditorTools& tools, Draft::Kind kind, const Catalog& catalog) {
    const auto [key, names] = first_choice(kind, catalog);
    for (const std::string_view name : names) {
        if (ImGui::Selectable(std::string(name).c_str(),
                              name == name_in(tools.presets.at(kind), key))) {
            tools.presets.at(kind).set(key, std::string(name));
        }
    }
}

void draw_file_buttons(EditorSession& session) {
    if (next_button("Levels", "Ctrl+O: open another level, or start a new one")) {
        session.browse(session.document.file().parent_path(), Browser::Seeking::level);
    }
    if (next_button("Save", "Ctrl+S", session.document.unsaved())) {
        session.save();
    }
    if (next_button("Save as", "Save a copy, with its pictures and scripts")) {
        session.ask_for_name();
    }
    if (next_button("Pack", "The order of the pack's levels, and the file to send")) {
        session.open_pack_dialog();
    }
    if (next_button("Picture", "Make a carvable structure of a PNG. You can also drop one here.")) {
        session.browse(session.work_folder(), Browser::Seeking::picture);
    }
}

void draw_trial_buttons(EditorSession& session) {
    if (next_button("Run", "Space: run the physics in place", session.preview.running())) {
        session.toggle_running();
    }
    if (next_button("Play", "From the start. F2 plays from the pointer, and returns.")) {
        session.wants_test_play = true;
    }
    if (next_button("Solve", "F6: search for a winning route", session.preview.solving())) {
        session.solve();
    }
}

void next_group() {
    ImGui::SameLine();
    ImGui::Dummy({lines(0.75F), 0});
}

} // namespace

void draw_top_bar(EditorSession& session) {
    ImGui::Dummy({0, 0});
    draw_file_buttons(session);
    next_group();
    if (next_button("Undo", "Ctrl+Z")) {
        session.tools.undo();
    }
    if (next_button("Redo", "Ctrl+Y")) {
        session.tools.redo();
    }
    next_group();
    draw_trial_buttons(session);
    next_group();
    if (next_button("Help", "F1")) {
        session.ask(EditorSession::Question::help);
    }
    if (next_button("Close", "Esc")) {
        session.request_exit({});
    }
    next_group();
    if (!session.preview.winner().empty() && session.preview.reviewed() &&
        next_button("Store as the solution",
                    "Writes the .inputs file beside the level, in place of any that is there",
                    true)) {
        session.keep_solution();
    }
}

void draw_toolbox(EditorSession& session, Display* display) {
    constexpr int icon_side = 24;
    Images* images = display != nullptr ? &display->images() : nullptr;
    EditorTools& tools = session.tools;
    for (std::size_t i = 0; i < tool_table.size(); ++i) {
        const auto tool = static_cast<EditorTool>(i);
        const ToolFacts& facts = facts_of(tool);
        if (picture_button(facts.key,
                           Sprite::cell("editor_tools.png", static_cast<int>(i), 0, icon_side),
                           next_in_grid(i, 5), tools.tool() == tool, images)) {
            tools.take(tool);
        }
        tip(fmt::format("{} ({})", facts.name, facts.key));
    }
    const ToolFacts& chosen = facts_of(tools.tool());
    heading(chosen.name);
    ImGui::PushID("choices");
    if (paints(tools.tool())) {
        if (images != nullptr) {
            images->use_pack(session.catalog.pack_folder);
        }
        draw_palette(tools, session.catalog, images);
    } else {
        show_text(chosen.help, faint_text);
        ImGui::Spacing();
    }
    if (chosen.makes) {
        draw_preset(tools, *chosen.makes, session.catalog);
    }
    ImGui::PopID();
}

void draw_problems(EditorSession& session) {
    if (session.preview.running()) {
        show_text("The physics are running. Hold the left button to break things. Space puts "
                  "everything back.",
                  gold_text);
    } else if (session.tools.floating()) {
        show_text("Click to put it down. H and V flip it, and Esc drops it.", gold_text);
    } else if (!session.status.empty()) {
        show_text(session.status, gold_text);
    }
    for (const Diagnostic& fault : session.pack_faults) {
        show_text(to_string(fault), fault.severity == Severity::error ? alarm_text : plain_text);
    }
    const std::vector<Diagnostic> faults = session.preview.diagnostics();
    if (faults.empty() && session.pack_faults.empty()) {
        show_text(session.preview.reviewed() ? "No faults" : "Checking...", faint_text);
    }
    for (const Diagnostic& fault : faults) {
        const bool error = fault.severity == Severity::error;
        show_text(fmt::format("{} {}", error ? "×" : "!", fault.message),
                  error ? alarm_text : plain_text);
        if (fault.cell && ImGui::IsItemClicked()) {
            session.wants_shown = fault.cell;
        }
    }
}

void draw_panels(EditorSession& session, const PanelLayout& layout, Display* display) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {lines(0.45F), lines(0.375F)});
    in_panel(
        "top bar", layout.top_bar, [&] { draw_top_bar(session); },
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    in_panel("toolbox", layout.toolbox, [&] { draw_toolbox(session, display); });
    in_panel("inspector", layout.inspector, [&] { draw_inspector(session); });
    in_panel("problems", layout.problems, [&] { draw_problems(session); });
    ImGui::PopStyleVar(3);
    draw_question(session, display);
    // All that is typed into one box is one step of undo.
    if (!ImGui::IsAnyItemActive() && !session.tools.busy()) {
        session.document.commit();
    }
}

} // namespace kladfall
