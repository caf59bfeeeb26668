#include "ui/menu.hpp"

#include "base/text.hpp"
#include "render/sheets.hpp"
#include "ui/sidebar.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr float menu_margin = 20;
constexpr float item_height = 30;
constexpr float line_height = 22;
constexpr float value_room = 190; // for a value between its arrows

bool is_heading(const MenuItem& item) {
    return !item.choose && !item.adjust;
}

Menu::Response adjusted(const MenuItem& item, int step) {
    if (!item.adjust) {
        return {};
    }
    return {"menu_move", [adjust = item.adjust, step] { adjust(step); }};
}

Menu::Response chosen(const MenuItem& item) {
    return item.choose ? Menu::Response{"menu_select", item.choose} : adjusted(item, 1);
}

std::vector<std::string> fitted_lines(const std::vector<std::string>& paragraphs, int columns,
                                      float height) {
    const auto most = static_cast<std::size_t>(std::max(height / line_height, 2.0F));
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < paragraphs.size(); ++i) {
        const std::vector<std::string> more = wrap(paragraphs[i], columns);
        lines.insert(lines.end(), more.begin(), more.end());
        if (lines.size() > most) {
            lines.resize(most - 1);
            lines.push_back(fmt::format("… and {} more", paragraphs.size() - i));
            break;
        }
    }
    return lines;
}

void draw_item(const Page& page, const MenuItem& item, Rect box, bool selected) {
    const float y = box.centre().y;
    const Colour colour = selected ? ink::gold : ink::plain;
    if (is_heading(item)) {
        page.text(item.label, {box.min.x + 8, y + 2}, {16, ink::cool});
        page.fill({{box.min.x + 16 + page.width_of(item.label, 16), y + 2}, {box.max.x, y + 3}},
                  ink::rim);
        return;
    }
    if (selected) {
        page.fill(box, ink::rim.faded(0.55F));
        page.picture(sheet::icon(sheet::Icon::arrow), {box.min.x + 16, y});
    }
    if (item.value.empty()) {
        page.text(shortened(item.label, page.columns(box.size().x - 52, 20)), box.centre(),
                  {20, colour, Align::centre});
        return;
    }
    float taken = value_room + 24;
    if (item.adjust) {
        page.text("<", {box.max.x - value_room - 4, y},
                  {20, selected ? ink::gold : ink::rim, Align::centre});
        page.text(">", {box.max.x - 12, y}, {20, selected ? ink::gold : ink::rim, Align::centre});
        page.text(item.value, {box.max.x - 8 - value_room / 2, y}, {20, colour, Align::centre});
    } else {
        const std::string value = shortened(item.value, page.columns(box.size().x * 0.58F, 16));
        taken = 20 + page.text(value, {box.max.x - 10, y},
                               {16, selected ? ink::gold : ink::faint, Align::right});
    }
    page.text(shortened(item.label, page.columns(box.size().x - 34 - taken, 20)),
              {box.min.x + 34, y}, {20, colour});
}

void draw_menu_heading(const Page& page, const Menu::Content& content, Vec2 centre, float width) {
    if (content.heading.empty()) {
        const Raster& logo = page.painter.images.raster("logo.png");
        const Sprite sprite{"logo.png", {0, 0, logo.width, logo.height}};
        page.painter.stretch(sprite,
                             Rect::around(centre * page.scale, sprite.size() * page.scale / 2));
    } else {
        page.text(shortened(content.heading, page.columns(width, 32)), centre,
                  {32, content.heading_colour, Align::centre});
    }
}

} // namespace

Menu::Response Menu::move(const Content& content, int step, bool wraps) {
    const int count = static_cast<int>(content.items.size());
    for (int index = selected_ + step, tries = 0; tries < count; index += step, ++tries) {
        if (!wraps && (index < 0 || index >= count)) {
            break;
        }
        if (const int item = (index + count) % count; !is_heading(content.items[item])) {
            selected_ = item;
            return {"menu_move"};
        }
    }
    return {};
}

std::optional<int> Menu::item_at(const Content& content, Vec2 point) const {
    const int index = first_shown_ + static_cast<int>((point.y - list_.min.y) / item_height);
    const bool found = list_.contains(point) && index < std::ssize(content.items) &&
                       !is_heading(content.items[index]);
    return found ? std::optional(index) : std::nullopt;
}

Menu::Response Menu::handle(const Content& content, const Gesture& gesture) {
    selected_ = std::min(selected_, static_cast<int>(content.items.size()) - 1);
    if (is_heading(content.items[selected_])) {
        move(content, 1, true);
    }
    const std::optional<int> under = item_at(content, gesture.pointer);
    if (gesture.points() && under && *under != selected_) {
        selected_ = *under;
        return {"menu_move"};
    }
    if (gesture.clicks() && under) {
        const MenuItem& item = content.items[selected_ = *under];
        const float from_right = list_.max.x - gesture.pointer.x;
        if (item.adjust && from_right < value_room + 20) {
            return adjusted(item, from_right > value_room / 2 + 8 ? -1 : 1);
        }
        return chosen(item);
    }
    if (gesture.wheel() != 0) {
        return move(content, gesture.wheel() > 0 ? -1 : 1, false);
    }
    return steer(content, gesture);
}

Menu::Response Menu::steer(const Content& content, const Gesture& gesture) {
    const MenuItem& item = content.items[selected_];
    if (gesture.nav == Nav::up || gesture.nav == Nav::down) {
        return move(content, gesture.nav == Nav::up ? -1 : 1, true);
    }
    if (gesture.nav == Nav::left || gesture.nav == Nav::right) {
        return adjusted(item, gesture.nav == Nav::left ? -1 : 1);
    }
    if (gesture.nav == Nav::confirm) {
        return chosen(item);
    }
    const bool cancels =
        content.cancel && (gesture.nav == Nav::back || gesture.presses(Action::menu));
    return cancels ? Response{"menu_back", content.cancel} : Response{};
}

void Menu::draw(const Content& content, const Page& page, const Prompts& prompts) {
    selected_ = std::min(selected_, static_cast<int>(content.items.size()) - 1);
    if (is_heading(content.items[selected_])) {
        move(content, 1, true);
    }
    if (content.in_sidebar) {
        draw_in_sidebar(content, page);
        return;
    }
    const Rect area = page.area();
    const float width = std::min(content.width, area.max.x - menu_margin);
    const float inner = width - 2 * menu_margin;
    const float head = content.heading.empty() ? 120 : 60;
    const bool has_help =
        std::ranges::any_of(content.items, [](const MenuItem& i) { return !i.help.empty(); });
    const float foot = has_help ? 66 : 42;

    // The items get their room first, then the text, and then the list of keys.
    float room = area.max.y - menu_margin - head - content.figure_height - foot;
    const float for_text = content.paragraphs.empty() ? 0 : 2 * line_height + 12;
    const int rows = std::clamp(static_cast<int>((room - for_text) / item_height), 1,
                                static_cast<int>(content.items.size()));
    const float list_height = static_cast<float>(rows) * item_height;
    const std::vector<std::string> lines =
        fitted_lines(content.paragraphs, page.columns(inner, 16), room - list_height - 12);
    const float text = lines.empty() ? 0 : static_cast<float>(lines.size()) * line_height + 12;
    room -= list_height + text + 10;
    const auto keys =
        std::span(content.keys)
            .first(std::min(content.keys.size(),
                            static_cast<std::size_t>(std::max(room / line_height, 0.0F))));
    const float keys_height = keys.empty() ? 0 : static_cast<float>(keys.size()) * line_height + 10;

    const Vec2 half{width / 2,
                    (head + content.figure_height + text + list_height + keys_height + foot) / 2};
    const Rect box =
        Rect::around({content.aside ? half.x + 36 : area.centre().x, area.centre().y}, half);
    page.fill(area, ink::night.faded(content.aside ? 0.1F : 0.55F));
    page.panel(box);
    const float x = box.centre().x;
    draw_menu_heading(page, content, {x, box.min.y + head / 2 + 4}, inner);
    float y = box.min.y + head;
    if (content.figure) {
        content.figure(page, Rect::sized({x - inner / 2, y}, {inner, content.figure_height}));
        y += content.figure_height;
    }
    const bool from_left = content.from_left;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        page.text(lines[i],
                  {from_left ? x - inner / 2 : x, y + (static_cast<float>(i) + 0.5F) * line_height},
                  {16, ink::plain, from_left ? Align::left : Align::centre});
    }
    list_ = Rect::sized({x - std::min(inner, 700.0F) / 2, y + text},
                        {std::min(inner, 700.0F), list_height});
    draw_items(content, page, rows);

    y = list_.max.y + 10 + line_height / 2;
    for (const KeyHelp& key : keys) {
        page.text(shortened(key.keys, page.columns(inner / 2 - 28, 16)), {x - 28, y},
                  {16, ink::gold.dimmed(0.85F), Align::right});
        page.text(key.does, {x - 12, y}, {16, ink::faint});
        y += line_height;
    }
    page.text(shortened(content.items[selected_].help, page.columns(inner, 16)),
              {x, box.max.y - 48}, {16, ink::faint, Align::centre});
    std::vector<KeyHelp> footer{{prompts.confirm(), "choose"}};
    if (content.cancel) {
        footer.push_back({prompts.back(), "back"});
    }
    draw_key_row(page, footer, {x, box.max.y - 21});
}

void Menu::draw_in_sidebar(const Content& content, const Page& page) {
    PlaySidebar sidebar(page);
    sidebar.add_heading(content.heading, content.heading_colour);
    // The items come first, so that they stay under the pointer when the text grows.
    const int rows = std::clamp(static_cast<int>(page.area().max.y / 2 / item_height), 1,
                                static_cast<int>(content.items.size()));
    list_ = sidebar.take(static_cast<float>(rows) * item_height);
    draw_items(content, page, rows);
    sidebar.take(menu_margin / 2);
    sidebar.add_paragraphs(content.paragraphs);
    sidebar.add_keys(content.keys);
}

void Menu::draw_items(const Content& content, const Page& page, int rows) {
    const int count = static_cast<int>(content.items.size());
    const int above = rows > 1 && selected_ > 0 && is_heading(content.items[selected_ - 1]) ? 1 : 0;
    first_shown_ =
        std::min(std::clamp(first_shown_, selected_ - rows + 1, selected_ - above), count - rows);
    for (int row = 0; row < rows; ++row) {
        const int index = first_shown_ + row;
        draw_item(page, content.items[index],
                  Rect::sized(list_.min + Vec2{0, static_cast<float>(row) * item_height},
                              {list_.size().x, item_height}),
                  index == selected_);
    }
    if (rows < count) {
        page.scroll_bar({{list_.max.x + 6, list_.min.y}, {list_.max.x + 10, list_.max.y}},
                        first_shown_, rows, count);
    }
}

} // namespace kladfall
