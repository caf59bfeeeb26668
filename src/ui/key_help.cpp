#include "ui/key_help.hpp"

#include "input/controls.hpp"

namespace kladfall {
namespace {

constexpr float key_padding = 5;
constexpr float after_key = 6;
constexpr float between_entries = 16;

} // namespace

std::vector<KeyHelp> key_help(const Level& level) {
    std::vector<KeyHelp> keys;
    if (!level.runners.empty()) {
        keys.push_back({"Arrows", "run, climb"});
        keys.push_back({"Space", "shoot"});
    }
    if (level.gbot) {
        keys.push_back({"Drag mouse", "fly GBot"});
    }
    if (level.mode == Mode::sandbox) {
        keys.push_back({"Right button", "break"});
        keys.push_back({"1-9", "build"});
    }
    keys.push_back({"Esc", "menu"});
    return keys;
}

std::vector<KeyHelp> all_key_help() {
    const std::string wasd =
        key_labels({SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D});
    const std::string ijkl =
        key_labels({SDL_SCANCODE_I, SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_L});
    return {{"Arrows or " + wasd, "run, climb, push"},
            {"Space", "shoot"},
            {"Drag mouse or " + ijkl, "fly GBot"},
            {key_labels({SDL_SCANCODE_R}), "restart"},
            {"F3 / F11", "statistics / full screen"},
            {key_labels({SDL_SCANCODE_GRAVE}) + " / F4 / F5", "console / panels"}};
}

float key_row_width(const Page& page, const std::vector<KeyHelp>& keys) {
    float width = -between_entries;
    for (const KeyHelp& key : keys) {
        width += page.width_of(key.keys, 16) + 2 * key_padding + after_key +
                 page.width_of(key.does, 16) + between_entries;
    }
    return width;
}

void draw_key_row(const Page& page, const std::vector<KeyHelp>& keys, Vec2 centre, float opacity) {
    Vec2 at{centre.x - key_row_width(page, keys) / 2, centre.y};
    for (const KeyHelp& key : keys) {
        const Rect cap =
            Rect::sized(at - Vec2{0, 10}, {page.width_of(key.keys, 16) + 2 * key_padding, 20});
        page.fill(cap.moved({0, 2}), ink::rim.dimmed(0.5F).faded(opacity));
        page.fill(cap, ink::rim.faded(opacity));
        page.text(key.keys, cap.centre(), {16, ink::plain.faded(opacity), Align::centre});
        at.x = cap.max.x + after_key;
        at.x += page.text(key.does, at, {16, ink::faint.faded(opacity)}) + between_entries;
    }
}

} // namespace kladfall
