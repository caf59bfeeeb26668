#pragma once

#include "screens/ui.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// A menu on the stack. `compose` gives what it says, whenever that is needed.
class MenuScreen : public Screen {
public:
    using Compose = std::function<Menu::Content()>;

    /// `shortcut` may act on a gesture in the menu's place, and says whether it did.
    MenuScreen(Ui& ui, std::string title, Compose compose,
               std::function<bool(const Gesture&)> shortcut = {})
        : ui_(ui), title_(std::move(title)), compose_(std::move(compose)),
          shortcut_(std::move(shortcut)) {}

    void handle(const Gesture& gesture) override {
        if (shortcut_ && shortcut_(gesture)) {
            return;
        }
        const Menu::Response response = menu_.handle(compose_(), gesture);
        if (!response.sound.empty()) {
            ui_.play(response.sound);
        }
        if (response.callback) {
            response.callback();
        }
    }

    void draw(const Canvas& canvas) override {
        menu_.draw(compose_(), canvas.display.page(), ui_.prompts());
    }

    [[nodiscard]] std::string title() const override { return title_; }

private:
    Ui& ui_;
    std::string title_;
    Compose compose_;
    std::function<bool(const Gesture&)> shortcut_;
    Menu menu_;
};

inline void open_menu(Ui& ui, std::string title, MenuScreen::Compose compose,
                      std::function<bool(const Gesture&)> shortcut = {}) {
    ui.stack.push(std::make_unique<MenuScreen>(ui, std::move(title), std::move(compose),
                                               std::move(shortcut)));
}

} // namespace kladfall
