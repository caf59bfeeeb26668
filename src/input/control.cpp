#include "input/control.hpp"

#include "base/text.hpp"
#include <SDL_keyboard.h>
#include <array>
#include <fmt/format.h>
#include <vector>

namespace kladfall {
namespace {

std::vector<Control> all_controls() {
    std::vector<Control> controls;
    const auto add = [&](Control::Kind kind, int first, int end) {
        for (int code = first; code < end; ++code) {
            controls.push_back({kind, code});
        }
    };
    add(Control::Kind::key, 1, SDL_NUM_SCANCODES);
    add(Control::Kind::mouse, 1, 32);
    add(Control::Kind::button, 0, SDL_CONTROLLER_BUTTON_MAX);
    add(Control::Kind::axis_minus, 0, SDL_CONTROLLER_AXIS_MAX);
    add(Control::Kind::axis_plus, 0, SDL_CONTROLLER_AXIS_MAX);
    return controls;
}

std::string axis_label(Control control) {
    constexpr std::array<std::string_view, 4> ways{"←", "→", "↑", "↓"};
    if (control.code >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return control.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "LT" : "RT";
    }
    return fmt::format(
        "{} stick {}", control.code < SDL_CONTROLLER_AXIS_RIGHTX ? "L" : "R",
        ways.at(control.code % 2 * 2 + (control.kind == Control::Kind::axis_plus ? 1 : 0)));
}

} // namespace

std::string to_string(Control control) {
    if (control.kind == Control::Kind::key) {
        // Some places have no name, and two share one.
        const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
        return SDL_GetScancodeFromName(name) == control.code ? name
                                                             : fmt::format("key {}", control.code);
    }
    if (control.kind == Control::Kind::mouse) {
        return fmt::format("mouse {}", control.code);
    }
    if (control.kind == Control::Kind::button) {
        const char* name = SDL_GameControllerGetStringForButton(
            static_cast<SDL_GameControllerButton>(control.code));
        return fmt::format("pad {}", name != nullptr ? name : std::to_string(control.code));
    }
    return fmt::format(
        "pad {}{}", control.kind == Control::Kind::axis_minus ? '-' : '+',
        SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(control.code)));
}

std::optional<Control> parse_control(std::string_view text) {
    const std::string wanted = lower_case(text);
    for (const Control control : all_controls()) {
        if (lower_case(to_string(control)) == wanted) {
            return control;
        }
    }
    return std::nullopt;
}

std::string label_of(Control control) {
    constexpr std::array<std::string_view, 15> buttons{
        "A",  "B",  "X",  "Y",       "Back",    "Guide",   "Start",  "L3",
        "R3", "LB", "RB", "D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"};
    constexpr std::array<std::string_view, 3> clicks{"Left click", "Middle click", "Right click"};
    const auto index = static_cast<std::size_t>(control.code);
    switch (control.kind) {
    case Control::Kind::key: {
        const std::string label =
            SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control.code)));
        return label.empty() ? to_string(control) : label; // there is no layout without a window
    }
    case Control::Kind::mouse:
        return index - 1 < clicks.size() ? std::string(clicks.at(index - 1)) : to_string(control);
    case Control::Kind::button:
        return index < buttons.size() ? std::string(buttons.at(index)) : to_string(control);
    default: return axis_label(control);
    }
}

} // namespace kladfall
