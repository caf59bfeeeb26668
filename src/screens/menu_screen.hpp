#pragma once

#include "screens/shell.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// A menu on the stack. `compose` gives what it says, whenever that is needed.
class MenuScreen : public Screen {
public:
    using Compose = std::function<Menu::Content()>;

    /// `shortcut` may act on a gesture in the menu's place, and says whether it did.
    MenuScreen(Shell& shell, std::string title, Compose compose,
               std::function<bool(const Gesture&)> shortcut = {})
        : shell_(&shell), title_(std::move(title)), compose_(std::move(compose)),
          shortcut_(std::move(shortcut)) {}

    void handle(const Gesture& gesture) override {
        if (shortcut_ && shortcut_(gesture)) {
            return;
        }
        const Menu::Response response = menu_.handle(compose_(), gesture);
        if (!response.sound.empty()) {
            shell_->cues.push_back({response.sound});
        }
        if (response.callback) {
            response.callback();
        }
    }

    void draw(const Canvas& canvas) override {
        menu_.draw(compose_(), canvas.display.page(), shell_->prompts());
    }

    [[nodiscard]] std::string title() const override { return title_; }

private:
    Shell* shell_;
    std::string title_;
    Compose compose_;
    std::function<bool(const Gesture&)> shortcut_;
    Menu menu_;
};

inline void open_menu(Shell& shell, std::string title, MenuScreen::Compose compose,
                      std::function<bool(const Gesture&)> shortcut = {}) {
    shell.push(std::make_unique<MenuScreen>(shell, std::move(title), std::move(compose),
                                            std::move(shortcut)));
}

} // namespace kladfall
