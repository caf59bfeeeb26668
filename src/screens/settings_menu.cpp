#include "base/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/router.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

std::string value_words(const Option& option) {
    if (option.is_number()) {
        return fmt::format("{}%", option.get());
    }
    if (option.names.empty()) {
        return option.get() != 0 ? "on" : "off";
    }
    return with_spaces(option.names[option.get()]);
}

/// A percentage stops at its ends, and all else goes round.
void step_option(const Option& option, int step) {
    const auto [low, high] = option.limits;
    const int next = option.get() + step * option.step;
    option.set(option.is_number() ? std::clamp(next, low, high) : (next + high + 1) % (high + 1));
}

} // namespace

void Router::open_settings() {
    const auto back = [this] { ui_.stack.pop(); };
    open_menu(ui_, "Settings", [this, back] {
        Menu::Content content{.heading = "Settings", .width = 620, .cancel = back};
        content.items.push_back({"Keys and gamepads", [this] { open_bindings(); }});
        for (const Option& option : options_of(profile_.settings())) {
            if (option.label.empty()) {
                continue;
            }
            content.items.push_back({std::string(option.label),
                                     {},
                                     value_words(option),
                                     [option](int step) { step_option(option, step); },
                                     std::string(option.help)});
        }
        content.items.push_back({"Back", back});
        return content;
    });
}

} // namespace kladfall
