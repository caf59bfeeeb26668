#include "ui/hud.hpp"

#include "render/viewport.hpp"
#include <filesystem>
#include <fmt/format.h>

namespace kladfall {

void draw_fault_banner(const Page& page, std::span<const Diagnostic> faults) {
    constexpr std::size_t most_lines = 8;
    if (faults.empty()) {
        return;
    }
    const float width = page.area().max.x - 48;
    std::vector<std::string> lines;
    for (Diagnostic fault : faults) {
        fault.file = std::filesystem::path(fault.file).filename().string();
        for (std::string& line : wrap(to_string(fault), page.columns(width - 24, 16))) {
            lines.push_back(std::move(line));
        }
    }
    lines.resize(std::min(lines.size(), most_lines));
    const Rect box =
        Rect::sized({24, hud_height}, {width, static_cast<float>(lines.size()) * 18 + 48});
    page.panel(box);
    page.text(fmt::format("The last save has {} fault{}. This is the last good version.",
                          faults.size(), faults.size() == 1 ? "" : "s"),
              box.min + Vec2{12, 20}, {20, ink::alarm});
    Vec2 at = box.min + Vec2{12, 46};
    for (const std::string& line : lines) {
        page.text(line, at);
        at.y += 18;
    }
}

} // namespace kladfall
