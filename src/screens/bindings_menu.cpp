#include "base/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/routes.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {
namespace {

/// Waits for the press that an action is to have. A gamepad has no key to spare for giving up, so
/// it gives up by itself.
class PressPrompt : public Screen {
public:
    PressPrompt(Shell& shell, Action action) : shell_(&shell), action_(action) {}

    void handle(const Gesture& gesture) override {
        if (!gesture.signal || !gesture.signal->pressed) {
            return;
        }
        const Control control = gesture.signal->control;
        if (control == Control::key(SDL_SCANCODE_ESCAPE) && action_ != Action::menu) {
            shell_->pop();
        } else if (const std::string_view why = objection_to(control); !why.empty()) {
            shell_->notices.announce(std::string(why));
        } else {
            if (const std::optional<Action> robbed =
                    shell_->settings().bindings.bind(action_, control)) {
                shell_->notices.announce(fmt::format("{} no longer does: {}", label_of(control),
                                                     info_of(*robbed).label));
            }
            shell_->settings_changed();
            shell_->pop();
        }
    }

    void tick(bool /*covered*/) override {
        if (--ticks_left_ <= 0) {
            shell_->pop();
        }
    }

    void draw(const Canvas& canvas) override {
        const Page page = canvas.display.page();
        const Vec2 centre = page.area().centre();
        page.fill(page.area(), ink::night.faded(0.55F));
        page.panel(Rect::around(centre, {250, 72}));
        page.text(std::string(info_of(action_).label), centre - Vec2{0, 36},
                  {32, ink::gold, Align::centre});
        page.text("Press a key or a button", centre + Vec2{0, 6}, {20, ink::plain, Align::centre});
        page.text(fmt::format("Wait {} s to leave it as it is", ticks_left_ / ticks_per_second + 1),
                  centre + Vec2{0, 42}, {16, ink::faint, Align::centre});
    }

    [[nodiscard]] std::string title() const override { return "Press a key"; }
    [[nodiscard]] bool takes_all() const override { return true; }

private:
    [[nodiscard]] std::string_view objection_to(Control control) const {
        if (control.on_pad() && group_of(action_) == ActionGroup::player_two) {
            return "Every gamepad uses player one's buttons";
        }
        const bool panel = action_ >= Action::console && action_ <= Action::decal_panel;
        return panel && control.kind != Control::Kind::key ? "The console and the panels take a key"
                                                           : "";
    }

    Shell* shell_;
    Action action_;
    int ticks_left_ = 6 * ticks_per_second - 1;
};

std::string control_labels(const std::vector<Control>& controls) {
    std::vector<std::string> keys;
    std::vector<std::string> buttons;
    for (const Control control : controls) {
        (control.on_pad() ? buttons : keys).push_back(label_of(control));
    }
    return controls.empty()
               ? "unbound"
               : fmt::format("{}{}{}", fmt::join(keys, ", "),
                             buttons.empty() ? "" : "   pad: ", fmt::join(buttons, ", "));
}

Menu::Content bindings_menu(Shell& shell) {
    const auto back = [&shell] { shell.pop(); };
    Menu::Content content{.heading = "Keys and gamepads", .width = 720, .cancel = back};
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (i == 0 || group_of(action) != group_of(action + -1)) {
            content.items.push_back({std::string(name_of(group_of(action), action_group_titles))});
        }
        content.items.push_back(
            {std::string(info_of(action).label),
             [&shell, action] { shell.push(std::make_unique<PressPrompt>(shell, action)); },
             control_labels(shell.settings().bindings.of(action))});
    }
    content.items.push_back({"Reset all to the defaults", [&shell] {
                                 shell.settings().bindings = {};
                                 shell.settings_changed();
                             }});
    content.items.push_back({"Back", back});
    return content;
}

} // namespace

void open_bindings(Shell& shell) {
    open_menu(shell, "Keys and gamepads", [&shell] { return bindings_menu(shell); });
}

} // namespace kladfall
