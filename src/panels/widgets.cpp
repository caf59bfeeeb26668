#include "panels/widgets.hpp"
#include <algorithm>

namespace kladfall {

void show_text(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void edit_settings(EffectSettings& settings, Setting::Group group) {
    for (const Setting& setting : settings_table(settings)) {
        if (setting.group != group) {
            continue;
        }
        const std::string label(setting.name);
        const auto [low, high] = setting.limits;
        const ImGuiSliderFlags flags =
            ImGuiSliderFlags_AlwaysClamp | (high > 240 ? ImGuiSliderFlags_Logarithmic : 0);
        ImGui::SetNextItemWidth(lines(12));
        if (const auto* flag = std::get_if<bool*>(&setting.value)) {
            ImGui::Checkbox(label.c_str(), *flag);
        } else if (const auto* whole = std::get_if<int*>(&setting.value)) {
            ImGui::SliderInt(label.c_str(), *whole, static_cast<int>(low), static_cast<int>(high),
                             "%d", flags);
        } else {
            ImGui::SliderFloat(label.c_str(), std::get<float*>(setting.value), low, high, "%.1f",
                               flags);
        }
        if (ImGui::IsItemHovered()) {
            ImGui::SetTooltip("%s\nCtrl+click to type a value", std::string(setting.help).c_str());
        }
    }
}

bool choose(const char* label, std::size_t& index, std::span<const std::string_view> names) {
    const std::size_t before = index;
    if (ImGui::BeginCombo(label, std::string(names[index]).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            index = ImGui::Selectable(std::string(names[i]).c_str(), i == before) ? i : index;
        }
        ImGui::EndCombo();
    }
    return index != before;
}

void keep_in_view() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsWindowAppearing()) {
        ImGui::SetWindowPos({std::max(std::min(corner.x, screen.x - size.x), 0.0F),
                             std::max(std::min(corner.y, screen.y - size.y), 0.0F)});
    }
}

} // namespace kladfall
