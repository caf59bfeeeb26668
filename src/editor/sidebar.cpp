#include "editor/sidebar.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "content/shape.hpp"
#include "editor/overlay.hpp"
#include "panels/gui.hpp"
#include "panels/widgets.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace kladfall {
namespace {

void tip(std::string_view text) {
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::EndTooltip();
    }
}

/// One of `count` in a row.
bool row_button(const std::string& label, int place, int count, std::string_view help,
                bool lit = false) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    if (place % count > 0) {
        ImGui::SameLine();
    }
    const auto left = static_cast<float>(count - place % count);
    ImGui::PushStyleColor(ImGuiCol_Text, lit ? gold_text : plain_text);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(
        label.c_str(), {(ImGui::GetContentRegionAvail().x - gap * (left - 1)) / left, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tip(help);
    return pressed;
}

void draw_commands(EditorSession& session) {
    if (row_button("Save", 0, 4, "Ctrl+S", session.document.unsaved())) {
        session.save();
    }
    if (row_button("As...", 1, 4, "Save under another name")) {
        session.ask_for_path(EditorSession::Question::save_as);
    }
    if (row_button("Open", 2, 4, "Another level, or a new one")) {
        session.ask_for_path(EditorSession::Question::open);
    }
    if (row_button("Close", 3, 4, "Esc")) {
        session.request_exit({});
    }
    if (row_button("Undo", 0, 4, "Ctrl+Z")) {
        session.document.undo();
    }
    if (row_button("Redo", 1, 4, "Ctrl+Y")) {
        session.document.redo();
    }
    if (row_button("Play", 2, 4, "From the start. F2 plays from the pointer, and returns.")) {
        session.wants_test_play = true;
    }
    if (row_button(session.solver ? "Stop" : "Solve", 3, 4, "F6: search for a winning route",
                   session.solver.has_value())) {
        session.solve();
    }
    if (!session.offered.empty() &&
        row_button("Store as the solution", 0, 1,
                   "Writes the .inputs file beside the level, in place of any that is there",
                   true)) {
        session.keep_solution();
    }
}

void draw_tools(EditorTools& tools) {
    constexpr std::array<std::string_view, 9> helps{
        "Paint with the left button, and erase with the right",
        "Drag a line of tiles",
        "Drag a rectangle of tiles",
        "Fill all that joins up",
        "Drag, then Ctrl+C, Ctrl+X or Delete; Ctrl+V pastes at the pointer",
        "Click or drag to make a block. Drag it to move it, or its dot to size it; Q and E turn "
        "it.",
        "Click each corner, and then the first again",
        "Click a plate and then a shutter; the right button unlinks",
        "Drag an opening in the back wall; the right button removes it"};
    for (std::size_t i = 0; i < helps.size(); ++i) {
        const auto tool = static_cast<EditorTools::Tool>(i);
        if (row_button(std::string(EditorTools::tool_names.at(i)), static_cast<int>(i), 3,
                       fmt::format("{}: {}", i + 1, helps.at(i)), tools.tool() == tool)) {
            tools.take(tool);
        }
    }
}

void draw_palette(EditorTools& tools, const Catalog& catalog, Images* images) {
    constexpr int columns = 7;
    const float side = std::floor(ImGui::GetContentRegionAvail().x / columns) - 2;
    int place = 0;
    for (const char letter : all_letters(catalog) + ".") {
        if (place++ % columns > 0) {
            ImGui::SameLine(0, 2);
        }
        ImGui::PushID(letter);
        ImGui::PushStyleColor(ImGuiCol_Button, tools.letter == letter ? IM_COL32(190, 140, 50, 255)
                                                                      : IM_COL32(44, 34, 56, 255));
        const std::optional<Sprite> picture = picture_of_letter(letter);
        if (ImGui::Button(picture ? "" : std::string(1, letter).c_str(), {side, side})) {
            tools.letter = letter;
            tools.take(tools.tool() <= EditorTools::Tool::fill ? tools.tool()
                                                               : EditorTools::Tool::brush);
        }
        ImGui::PopStyleColor();
        ImGui::PopID();
        if (picture && images != nullptr) {
            const Raster& all = images->raster(picture->image);
            const Box box = picture->source;
            const auto share = [&](int x, int y) {
                return Vec2{static_cast<float>(x) / static_cast<float>(all.width),
                            static_cast<float>(y) / static_cast<float>(all.height)};
            };
            Gui::cover_item(images->texture(picture->image),
                            {share(box.x, box.y), share(box.x + box.width, box.y + box.height)});
        }
        tip(fmt::format("{}  {}", letter, name_of_letter(letter, catalog.cast)));
    }
}

/// These change a key of an entry. The default is written as no key at all.
struct Form {
    Document& document;
    std::function<Draft::Entry&(Draft&)> entry;
    const Draft::Entry& now;

    void put(const char* key, const Draft::Value& value, const Draft::Value& usual) const {
        Draft::Entry& own = entry(document.change());
        value == usual ? own.erase(key) : own.set(key, value);
    }

    void text(const char* key) const {
        if (auto value = now.get<std::string>(key); ImGui::InputText(key, &value)) {
            put(key, value, std::string());
        }
    }

    void number(const char* key, const char* label) const {
        if (auto value = now.get<double>(key); ImGui::InputDouble(label, &value, 0, 0, "%g")) {
            put(key, value, 0.0);
        }
    }

    void choice(const char* key, std::span<const std::string_view> names,
                std::string_view usual) const {
        std::size_t index =
            find_index(names, lower_case(now.get<std::string>(key, std::string(usual))))
                .value_or(0);
        if (choose(key, index, names)) {
            put(key, std::string(names[index]), std::string(usual));
        }
    }
};

void draw_block_form(EditorSession& session, const Catalog& catalog) {
    const std::vector<std::string_view> materials = catalog.materials.names();
    const Draft::Entry* chosen = session.tools.selected_block();
    if (chosen == nullptr) {
        std::size_t index = static_cast<std::size_t>(
            catalog.materials.find(session.tools.material).value_or(MaterialId{}));
        choose("material", index, materials);
        session.tools.material = materials[index];
        return;
    }
    const Draft::Entry now = *chosen;
    const Form form{session.document,
                    [&](Draft& draft) -> Draft::Entry& {
                        return draft.entries[Draft::block].at(session.tools.block.value_or(0));
                    },
                    now};
    form.choice("material", materials, "stone");
    if (catalog.materials[shape_of(*chosen, catalog).material].prop &&
        chosen->find("size") != nullptr) {
        form.entry(session.document.change()).erase("size");
    }
    if (now.find("points") == nullptr) {
        form.choice("shape", shape_names, "square");
    }
    form.number("angle", "angle");
    form.number("mass", "mass");
    tip("In kg. With 0, the material decides.");
    form.number("health", "health");
    tip("With 0, the material decides.");
    form.number("energy_threshold", "threshold");
    tip("energy_threshold: the knock that breaks it, in joules. With 0, the material decides.");
}

void draw_level_form(EditorSession& session) {
    const Draft::Entry now = session.document.draft().top;
    const Form form{session.document, [](Draft& draft) -> Draft::Entry& { return draft.top; }, now};
    form.text("title");
    form.text("hint");
    form.choice("theme", session.catalog.themes.names(), "cellar");
    form.choice("mode", mode_names, "level");
    form.number("par", "par, s");
    // Only once the box is left, or typing 40 would first cut the map down to 4.
    const Grid<char>& map = session.document.draft().map;
    std::array size = session.typed_size.value_or(std::array{map.width(), map.height()});
    if (ImGui::InputInt2("size", size.data())) {
        session.typed_size = size;
    }
    if (session.typed_size && !ImGui::IsItemActive()) {
        session.typed_size.reset();
        resize_map(session.document.change(), size[0], size[1]);
    }
    form.text("nudge");
    tip("Width and height in cells; Enter applies them");
}

void draw_problems(EditorSession& session) {
    show_text(session.status, gold_text);
    if (session.diagnostics.empty()) {
        show_text(session.reviewed() ? "No faults" : "Checking...", faint_text);
    }
    for (const Diagnostic& fault : session.diagnostics) {
        const bool error = fault.severity == Severity::error;
        show_text(fmt::format("{} {}", error ? "×" : "!", fault.message),
                  error ? alarm_text : plain_text);
        if (fault.cell && ImGui::IsItemClicked()) {
            session.wants_shown = fault.cell;
        }
    }
}

} // namespace

void draw_sidebar(EditorSession& session, float width, Images* images) {
    const Catalog& catalog = session.catalog;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({width, ImGui::GetIO().DisplaySize.y});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PushItemWidth(lines(8.5F));
    draw_commands(session);
    ImGui::Separator();
    draw_tools(session.tools);
    ImGui::Separator();
    if (const EditorTools::Tool tool = session.tools.tool();
        tool == EditorTools::Tool::block || tool == EditorTools::Tool::polygon) {
        draw_block_form(session, catalog);
    } else {
        draw_palette(session.tools, catalog, images);
    }
    ImGui::Separator();
    draw_level_form(session);
    ImGui::Separator();
    draw_problems(session);
    // All that is typed into one box is one step of undo.
    if (!ImGui::IsAnyItemActive() && !session.tools.busy()) {
        session.document.commit();
    }
    ImGui::PopItemWidth();
    ImGui::End();
    ImGui::PopStyleVar();
}

} // namespace kladfall
