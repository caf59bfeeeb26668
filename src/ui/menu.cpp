#include "ui/menu.hpp"

#include "render/sheets.hpp"

#include <fmt/core.h>

namespace kladfall {
namespace {

constexpr float margin = 24;
constexpr float item_height = 30;
constexpr float line_height = 22;

} // namespace

Menu::Response Menu::handle(const SDL_Event& event, float units_per_point) {
    const auto under = [&](int x, int y) {
        return item_at(Vec2{static_cast<float>(x), static_cast<float>(y)} * units_per_point);
    };
    switch (event.type) {
    case SDL_KEYDOWN: return handle_key(event.key);
    case SDL_MOUSEMOTION: return select(under(event.motion.x, event.motion.y).value_or(selected_));
    case SDL_MOUSEWHEEL:
        return select(
            std::clamp(selected_ - event.wheel.y, 0, static_cast<int>(content_.items.size()) - 1));
    case SDL_MOUSEBUTTONDOWN:
        if (const auto item = under(event.button.x, event.button.y);
            item && event.button.button == SDL_BUTTON_LEFT) {
            return {.action = content_.items[*item].choose};
        }
        return {};
    default: return {};
    }
}

Menu::Response Menu::handle_key(const SDL_KeyboardEvent& key) {
    const int count = static_cast<int>(content_.items.size());
    // Keys that were being used to play, held ones and fire above all, must not pick for the
    // player.
    if (key.repeat != 0) {
        return {};
    }
    switch (key.keysym.scancode) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return select((selected_ + count - 1) % count);
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return select((selected_ + 1) % count);
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return {.action = content_.items[selected_].choose};
    case SDL_SCANCODE_ESCAPE: return {.action = content_.cancel};
    default: return {};
    }
}

Menu::Response Menu::select(int index) {
    const bool moved = index != selected_;
    selected_ = index;
    return {moved};
}

std::optional<int> Menu::item_at(Vec2 point) const {
    const int index = first_shown_ + static_cast<int>((point.y - list_.min.y) / item_height);
    return list_.contains(point) && index < std::ssize(content_.items) ? std::optional(index)
                                                                       : std::nullopt;
}

std::vector<std::string> Menu::text_lines(const Page& page, float width, float height) const {
    const auto most = static_cast<std::size_t>(std::max(height / line_height, 2.0F));
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < content_.paragraphs.size(); ++i) {
        const std::vector<std::string> more = wrap(content_.paragraphs[i], page.columns(width, 16));
        lines.insert(lines.end(), more.begin(), more.end());
        if (lines.size() > most) {
            lines.resize(most - 1);
            lines.push_back(fmt::format("… and {} more", content_.paragraphs.size() - i));
            break;
        }
    }
    return lines;
}

void Menu::draw(const Page& page) {
    const Rect area = page.area();
    const float width = std::min(content_.wide ? 1000.0F : 480.0F, area.max.x - margin);
    const float head = content_.heading.empty() ? 130 : 64;
    const float keys =
        content_.keys.empty() ? 0 : static_cast<float>(content_.keys.size()) * line_height + 14;
    const float room = area.max.y - 2 * margin - head - keys;
    const int rows = std::min(static_cast<int>(content_.items.size()),
                              std::max(static_cast<int>(room / item_height), 3));
    const float list_height = static_cast<float>(rows) * item_height;
    const std::vector<std::string> lines =
        text_lines(page, width - 2 * margin, room - list_height - 12);
    const float text = lines.empty() ? 0 : static_cast<float>(lines.size()) * line_height + 12;
    const Rect box =
        Rect::around(area.centre(), {width / 2, (head + text + list_height + keys + margin) / 2});

    page.fill(area, ink::night.faded(0.5F));
    page.panel(box);
    const Vec2 top{area.centre().x, box.min.y + head / 2 + 4};
    if (content_.heading.empty()) {
        const Raster& logo = page.painter.images.raster("logo.png");
        page.picture({"logo.png", {0, 0, logo.width, logo.height}}, top);
    } else {
        page.text(content_.heading, top, {32, content_.heading_colour, Align::centre});
    }

    Vec2 at{content_.wide ? box.min.x + margin : top.x, box.min.y + head + line_height / 2};
    for (const std::string& line : lines) {
        page.text(line, at, {16, ink::plain, content_.wide ? Align::left : Align::centre});
        at.y += line_height;
    }
    draw_items(page, Rect::sized({top.x - 200, box.min.y + head + text}, {400, list_height}), rows);
    at = {top.x, list_.max.y + 14 + line_height / 2};
    for (const KeyHelp& key : content_.keys) {
        page.text(key.keys, at - Vec2{8, 0}, {16, ink::gold.dimmed(0.85F), Align::right});
        page.text(key.does, at + Vec2{8, 0}, {16, ink::faint});
        at.y += line_height;
    }
}

void Menu::draw_items(const Page& page, Rect list, int rows) {
    list_ = list;
    const int count = static_cast<int>(content_.items.size());
    first_shown_ =
        std::min(std::clamp(first_shown_, selected_ - rows + 1, selected_), count - rows);
    for (int row = 0; row < rows; ++row) {
        const int index = first_shown_ + row;
        const Rect box = Rect::sized(list.min + Vec2{0, static_cast<float>(row) * item_height},
                                     {list.size().x, item_height});
        if (index == selected_) {
            page.fill(box, ink::rim.faded(0.55F));
            page.picture(sheet::icon(sheet::Icon::arrow), {box.min.x + 18, box.centre().y});
        }
        page.text(shortened(content_.items[index].label, page.columns(list.size().x - 72, 20)),
                  box.centre(), {20, index == selected_ ? ink::gold : ink::plain, Align::centre});
    }
    if (rows < count) {
        const float share = list.size().y / static_cast<float>(count);
        page.fill(
            Rect::sized({list.max.x + 6, list.min.y + share * static_cast<float>(first_shown_)},
                        {4, share * static_cast<float>(rows)}),
            ink::rim);
    }
}

} // namespace kladfall
