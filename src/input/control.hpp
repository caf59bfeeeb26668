#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kladfall {

/// A key by its place on the keyboard, a mouse button, a gamepad's button, or half of an axis.
struct Control {
    enum class Kind : std::uint8_t { key, mouse, button, axis_minus, axis_plus };

    Kind kind = Kind::key;
    int code = 0;

    auto operator<=>(const Control&) const = default;

    static constexpr Control key(SDL_Scancode place) { return {Kind::key, place}; }
    static constexpr Control mouse(int which) { return {Kind::mouse, which}; }
    static constexpr Control button(SDL_GameControllerButton which) {
        return {Kind::button, which};
    }
    static constexpr Control axis(SDL_GameControllerAxis which, int sign) {
        return {sign < 0 ? Kind::axis_minus : Kind::axis_plus, which};
    }

    [[nodiscard]] constexpr bool on_pad() const { return kind >= Kind::button; }
};

/// A control has changed.
struct Signal {
    Control control;
    int seat = 0;    ///< of its gamepad
    float level = 0; ///< 0 to 1, past the dead zone
    bool held = false;
    bool pressed = false; ///< just now
};

/// As the settings file has it, the same in every layout: "W", "mouse 1", "pad a", "pad -leftx".
[[nodiscard]] std::string to_string(Control control);
[[nodiscard]] std::optional<Control> parse_control(std::string_view text);

/// What the player sees printed on it.
[[nodiscard]] std::string label_of(Control control);

} // namespace kladfall
