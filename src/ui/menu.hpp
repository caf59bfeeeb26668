#pragma once

#include "input/gesture.hpp"
#include "ui/key_help.hpp"
#include <functional>

namespace kladfall {

using Callback = std::function<void()>;

struct MenuItem {
    std::string label;
    Callback choose;                 ///< with none, and no `adjust`, it is a heading
    std::string value;               ///< shown at the right
    std::function<void(int)> adjust; ///< by a step down or up
    std::string help;
};

/// A panel of text and choices, for keyboard, mouse and gamepad. It keeps only the selection and
/// its last layout; its content is made anew whenever it is needed.
class Menu {
public:
    struct Content {
        std::string heading; ///< the logo takes its place if it is empty
        Colour heading_colour = ink::gold;
        float figure_height = 0;
        std::function<void(const Page&, Rect)> figure; ///< under the heading
        std::vector<std::string> paragraphs;
        bool from_left = false; ///< for long messages
        float width = 480;
        bool aside = false;      ///< at the left, and with the game behind it in full view
        bool in_sidebar = false; ///< which leaves the arena uncovered
        std::vector<MenuItem> items;
        std::vector<KeyHelp> keys;
        Callback cancel;
    };
    /// What a gesture did. The caller runs `callback`, which may well close this menu.
    struct Response {
        std::string_view sound;
        Callback callback;
    };

    Response handle(const Content& content, const Gesture& gesture);
    void draw(const Content& content, const Page& page, const Prompts& prompts);

private:
    Response steer(const Content& content, const Gesture& gesture);
    /// To the next item that can be chosen, in that direction.
    Response move(const Content& content, int step, bool wraps);
    [[nodiscard]] std::optional<int> item_at(const Content& content, Vec2 point) const;
    void draw_in_sidebar(const Content& content, const Page& page);
    void draw_items(const Content& content, const Page& page, int rows);

    int selected_ = 0;
    int first_shown_ = 0;
    Rect list_; ///< where the items were last drawn
};

} // namespace kladfall
