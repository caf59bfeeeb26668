#include "ui/key_help.hpp"

namespace kladfall {
namespace {

constexpr float key_padding = 5;
constexpr float after_key = 6;
constexpr float between_entries = 16;

} // namespace

float key_row_width(const Page& page, const std::vector<KeyHelp>& keys) {
    float width = -between_entries;
    for (const KeyHelp& key : keys) {
        width += page.width_of(key.keys, 16) + 2 * key_padding + after_key +
                 page.width_of(key.does, 16) + between_entries;
    }
    return width;
}

std::vector<Rect> draw_key_row(const Page& page, std::vector<KeyHelp> keys, Vec2 centre,
                               float opacity) {
    while (keys.size() > 1 && key_row_width(page, keys) > page.area().size().x - 48) {
        keys.pop_back();
    }
    std::vector<Rect> boxes;
    Vec2 at{centre.x - key_row_width(page, keys) / 2, centre.y};
    for (const KeyHelp& key : keys) {
        const Rect cap =
            Rect::sized(at - Vec2{0, 10}, {page.width_of(key.keys, 16) + 2 * key_padding, 20});
        page.fill(cap.moved({0, 2}), ink::rim.dimmed(0.5F).faded(opacity));
        page.fill(cap, ink::rim.faded(opacity));
        page.text(key.keys, cap.centre(), {16, ink::plain.faded(opacity), Align::centre});
        at.x = cap.max.x + after_key;
        at.x += page.text(key.does, at, {16, ink::faint.faded(opacity)}) + between_entries;
        boxes.push_back({cap.min, {at.x - between_entries, cap.max.y}});
    }
    return boxes;
}

} // namespace kladfall
