#pragma once

#include "panels/settings_table.hpp"

#include <imgui.h>

namespace kladfall {

inline constexpr ImU32 plain_text = IM_COL32(238, 228, 214, 255);
inline constexpr ImU32 faint_text = IM_COL32(168, 156, 176, 255);
inline constexpr ImU32 gold_text = IM_COL32(255, 206, 92, 255);
inline constexpr ImU32 alarm_text = IM_COL32(255, 128, 108, 255);

/// Text as it is, never as a format, wrapped to the window.
void show_text(std::string_view text, ImU32 colour = plain_text);

/// A slider or a box for each setting of a group.
void edit_settings(EffectSettings& settings, Setting::Group group);

/// A length in heights of a line of text, so that panels grow with their font.
[[nodiscard]] inline float lines(float count) {
    return count * ImGui::GetFontSize();
}

/// A drop-down list. True if it changed `index`.
bool choose(const char* label, std::size_t& index, std::span<const std::string_view> names);

/// Brings the present panel back into a window that has shrunk.
void keep_in_view();

} // namespace kladfall
