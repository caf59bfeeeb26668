#pragma once

#include "ui/key_help.hpp"

#include <functional>

namespace kladfall {

struct MenuItem {
    std::string label;
    std::function<void()> choose;
};

/// A panel of text and choices in the middle of the window, for keyboard and mouse.
class Menu {
public:
    struct Content {
        std::string heading; ///< the logo takes its place if it is empty
        Colour heading_colour = ink::gold;
        std::vector<std::string> paragraphs;
        bool wide = false; ///< for long messages, set from the left
        std::vector<MenuItem> items;
        std::vector<KeyHelp> keys;
        std::function<void()> cancel; ///< what Esc does, if anything
    };

    /// What an event did. The caller runs `action`, which may well close this menu.
    struct Response {
        bool moved = false;
        std::function<void()> action;
    };

    explicit Menu(Content content, int selected = 0)
        : content_(std::move(content)), selected_(selected) {}

    /// `units_per_point` turns mouse positions into the page's units.
    Response handle(const SDL_Event& event, float units_per_point);
    void draw(const Page& page);

private:
    Response handle_key(const SDL_KeyboardEvent& key);
    Response select(int index);
    [[nodiscard]] std::optional<int> item_at(Vec2 point) const;
    [[nodiscard]] std::vector<std::string> text_lines(const Page& page, float width,
                                                      float height) const;
    void draw_items(const Page& page, Rect list, int rows);

    Content content_;
    int selected_ = 0;
    int first_shown_ = 0;
    Rect list_; ///< where the items were last drawn
};

} // namespace kladfall
