#include "ui/sidebar.hpp"

#include "base/text.hpp"
#include "render/viewport.hpp"
#include "ui/key_help.hpp"

namespace kladfall {
namespace {

constexpr float sidebar_line = 19;
constexpr float sidebar_gap = 10;

} // namespace

PlaySidebar::PlaySidebar(const Page& page, float share) : page_(&page) {
    const float right = sidebar_width_in_play * share;
    const Rect whole{{right - sidebar_width_in_play, hud_height}, {right, page.area().max.y}};
    page.fill(whole, ink::night.faded(0.94F));
    page.fill({{right - 2, whole.min.y}, whole.max}, ink::rim);
    free_ = whole.grown(-sidebar_gap);
}

Rect PlaySidebar::take(float height) {
    const Rect box = Rect::sized(free_.min, {free_.size().x, std::min(height, free_.size().y)});
    free_.min.y = box.max.y;
    return box;
}

void PlaySidebar::add_heading(const std::string& text, Colour colour) {
    page_->text(shortened(text, page_->columns(free_.size().x, 24)), take(32).centre(),
                {24, colour, Align::centre});
    take(sidebar_gap / 2);
}

void PlaySidebar::add_paragraphs(const std::vector<std::string>& paragraphs) {
    const int columns = page_->columns(free_.size().x, 16);
    // The newest advice gets its room first.
    std::vector<std::vector<std::string>> fitted;
    float room = free_.size().y;
    for (std::size_t i = paragraphs.size(); i-- > 0 && room >= sidebar_line + sidebar_gap;) {
        std::vector<std::string> lines = wrap(paragraphs[i], columns);
        const auto most = static_cast<std::size_t>((room - sidebar_gap) / sidebar_line);
        if (lines.size() > most) {
            lines.resize(most);
            lines.back() = "…";
        }
        room -= (static_cast<float>(lines.size()) * sidebar_line) + sidebar_gap;
        fitted.push_back(std::move(lines));
    }
    for (std::size_t i = fitted.size(); i-- > 0;) {
        for (const std::string& line : fitted[i]) {
            const Rect box = take(sidebar_line);
            page_->text(line, {box.min.x, box.centre().y}, {16, i == 0 ? ink::gold : ink::plain});
        }
        take(sidebar_gap);
    }
}

void PlaySidebar::add_keys(const std::vector<KeyHelp>& keys) {
    constexpr float row = 25;
    take(sidebar_gap);
    for (const KeyHelp& key : keys) {
        const bool fits_one_row = key_row_width(*page_, {key}) <= free_.size().x;
        if (free_.size().y < (fits_one_row ? row : row + sidebar_line)) {
            return;
        }
        const std::vector<KeyHelp> first{{key.keys, fits_one_row ? key.does : ""}};
        const Rect box = take(row);
        draw_key_row(*page_, first,
                     {box.min.x + (key_row_width(*page_, first) / 2), box.centre().y});
        if (!fits_one_row) {
            const Rect rest = take(sidebar_line);
            page_->text(key.does, {rest.min.x + 16, rest.centre().y}, {16, ink::faint});
        }
    }
}

void draw_briefing(const Page& page, const Level& level, const std::vector<std::string>& advice,
                   const Prompts& prompts, float share) {
    PlaySidebar sidebar(page, share);
    sidebar.add_heading("Take your time", ink::cool);
    sidebar.add_paragraphs(advice);
    for (const std::vector<KeyHelp>& keys : prompts.essentials(level)) {
        sidebar.add_keys(keys);
    }
    const Rect foot = sidebar.take(page.area().max.y);
    if (foot.size().y >= sidebar_line) {
        page.text("It begins with your move", {foot.centre().x, foot.max.y - (sidebar_line / 2)},
                  {16, ink::faint, Align::centre});
    }
}

} // namespace kladfall
