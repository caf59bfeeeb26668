#include "base/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {
namespace {

/// Waits for the key or button to bind. It times out, as a gamepad has no spare button to cancel.
class PressPrompt : public Screen {
public:
    PressPrompt(Ui& ui, Bindings& bindings, Action action)
        : ui_(ui), bindings_(bindings), action_(action) {}

    void handle(const Gesture& gesture) override {
        if (!gesture.signal || !gesture.signal->pressed) {
            return;
        }
        const Control control = gesture.signal->control;
        if (control == Control::key(SDL_SCANCODE_ESCAPE) && action_ != Action::menu) {
            ui_.stack.pop();
        } else if (const std::string_view why = objection_to(control); !why.empty()) {
            ui_.notices.announce(std::string(why));
        } else {
            if (const std::optional<Action> robbed = bindings_.bind(action_, control)) {
                ui_.notices.announce(fmt::format("{} no longer does: {}", label_of(control),
                                                 info_of(*robbed).label));
            }
            ui_.stack.pop();
        }
    }

    void tick(bool /*covered*/) override {
        if (--ticks_left_ <= 0) {
            ui_.stack.pop();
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

    Ui& ui_;
    Bindings& bindings_;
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

Menu::Content bindings_menu(Ui& ui, Bindings& bindings) {
    const auto back = [&ui] { ui.stack.pop(); };
    Menu::Content content{.heading = "Keys and gamepads", .width = 720, .cancel = back};
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (i == 0 || group_of(action) != group_of(action + -1)) {
            content.items.push_back({std::string(name_of(group_of(action), action_group_titles))});
        }
        content.items.push_back(
            {std::string(info_of(action).label),
             [&, action] { ui.stack.push(std::make_unique<PressPrompt>(ui, bindings, action)); },
             control_labels(bindings.of(action))});
    }
    content.items.push_back({"Reset all to the defaults", [&bindings] { bindings = {}; }});
    content.items.push_back({"Back", back});
    return content;
}

} // namespace

void Router::open_bindings() {
    open_menu(ui_, "Keys and gamepads",
              [this] { return bindings_menu(ui_, profile_.settings().bindings); });
}

} // namespace kladfall
