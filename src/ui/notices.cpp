#include "ui/notices.hpp"

#include "ui/typesetter.hpp"

#include <filesystem>

namespace kladfall {

void Notices::add(std::span<const Diagnostic> warnings) {
    for (Diagnostic warning : warnings) {
        warning.file = std::filesystem::path(warning.file).filename().string();
        notices_.push_back({to_string(warning)});
    }
}

void Notices::announce(std::string text) {
    std::erase_if(notices_, [](const Notice& notice) { return notice.news; });
    notices_.insert(notices_.begin(), {std::move(text), 2.5F, true});
}

void Notices::draw(const Page& page, float seconds) {
    constexpr std::size_t most_shown = 3; // the others wait their turn
    const float width = std::min(page.area().max.x - 24, 620.0F);
    float bottom = page.area().max.y - 84;
    for (Notice& notice : std::span(notices_).first(std::min(notices_.size(), most_shown))) {
        notice.seconds_left -= seconds;
        const std::vector<std::string> lines = wrap(notice.text, page.columns(width - 24, 16));
        const Vec2 size{lines.size() == 1 ? page.width_of(lines[0], 16) + 24 : width,
                        static_cast<float>(lines.size()) * 18 + 14};
        // Warnings are large, and at the left they would cover the title's menu.
        const float left = notice.news ? 12 : page.area().max.x - 12 - size.x;
        const Rect box = Rect::sized({left, bottom - size.y}, size);
        page.panel(box);
        Vec2 at = box.min + Vec2{12, 16};
        for (const std::string& line : lines) {
            page.text(line, at, {16, notice.news ? ink::plain : ink::alarm});
            at.y += 18;
        }
        bottom = box.min.y - 6;
    }
    std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

} // namespace kladfall
