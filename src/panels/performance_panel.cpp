#include "panels/performance_panel.hpp"

#include "base/text.hpp"
#include "panels/widgets.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

void PerformancePanel::record(FrameTiming frame) {
    intervals_[next_] = 1000 * frame.interval;
    busy_[next_] = 1000 * frame.busy;
    next_ = (next_ + 1) % frames;
}

void PerformancePanel::draw(bool& open, const DebugContext& context,
                            const FrameMeter& meter) const {
    ImGui::SetNextWindowPos({lines(15), lines(3)}, ImGuiCond_FirstUseEver); // clear of F3's figures
    if (ImGui::Begin("Performance (F4)", &open, ImGuiWindowFlags_AlwaysAutoResize)) {
        const Effects& effects = context.game.effects;
        ImGui::BeginGroup();
        edit_settings(context.settings, Setting::Group::size);
        edit_settings(context.settings, Setting::Group::debris);
        for (const Detail detail : {Detail::classic, Detail::high}) {
            if (ImGui::Button(fmt::format("Limits of {}", name_of(detail, detail_names)).c_str())) {
                context.settings.size = limits_for(detail);
            }
            ImGui::SameLine();
        }
        ImGui::EndGroup();
        ImGui::SameLine(0, lines(1));

        ImGui::BeginGroup();
        const float top = std::max(std::ceil(std::ranges::max(intervals_) / 20) * 20, 40.0F);
        const ImVec2 size{lines(17), lines(4.5F)};
        const std::string frame =
            fmt::format("frame {:.1f} ms (plot: 0-{:.0f})", 1000 / meter.shown_fps(), top);
        ImGui::PlotLines("##frame", intervals_.data(), frames, next_, frame.c_str(), 0, top, size);
        const std::string busy = fmt::format("of it busy {:.1f} ms", 1000 * meter.busy_seconds());
        ImGui::PlotLines("##busy", busy_.data(), frames, next_, busy.c_str(), 0, top, size);
        ImGui::Text("Minimum size %d px, for %.0f FPS", effects.governor.size(),
                    double{meter.capable_fps()});
        ImGui::Text("%d blocks, %d rubble moving", effects.block_count(context.game.world),
                    effects.rubble.physics().moving_count());
        ImGui::Text("%zu debris", effects.debris.live().size());
        ImGui::EndGroup();
    }
    keep_in_view();
    ImGui::End();
}

} // namespace kladfall
