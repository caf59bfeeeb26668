#include "editor/controls.hpp"
#include "editor/panels.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 16> command_keys{{
    {"Right button", "Erase, unlink, unbond or remove"},
    {"I", "Pick the tile under the pointer"},
    {"Ctrl+C, X, V", "Copy, cut and paste"},
    {"Ctrl+A", "Select the whole level"},
    {"Delete", "Remove the selection"},
    {"H, V", "Flip it"},
    {"Q, E", "Turn its blocks"},
    {"Ctrl+Z, Y", "Undo and redo"},
    {"Ctrl+S, O", "Save; open another level"},
    {"Wheel, Home", "Zoom; see the whole map"},
    {"Arrows", "Pan, as the middle button does"},
    {"Gold bars", "Drag one to resize the map"},
    {"Space", "Run the physics in place"},
    {"F2", "Play from the pointer, and return"},
    {"F6", "Search for a winning route"},
    {"Esc", "Drop the selection, or leave"},
}};

void help_row(std::string_view key, std::string_view text) {
    show_text(key, gold_text);
    ImGui::SameLine(lines(7));
    show_text(text);
}

} // namespace

void draw_help() {
    ImGui::Columns(2, nullptr, false);
    ImGui::SetColumnWidth(0, ImGui::GetWindowWidth() * 0.56F);
    for (const ToolFacts& tool : tool_table) {
        help_row(fmt::format("{} {}", tool.key, tool.name), tool.help);
    }
    ImGui::NextColumn();
    for (const auto& [key, text] : command_keys) {
        help_row(key, text);
    }
    ImGui::Columns(1);
}

} // namespace kladfall
