#pragma once

#include "base/vec2.hpp"
#include "input/navigator.hpp"
#include <SDL_events.h>

namespace kladfall {

/// It switches to full screen and back, on every screen and whatever is bound.
[[nodiscard]] inline bool is_alt_enter(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_ALT) != 0 &&
           (event.key.keysym.scancode == SDL_SCANCODE_RETURN ||
            event.key.keysym.scancode == SDL_SCANCODE_KP_ENTER);
}

/// One input event, with its meanings as a bound control and as a step in a menu.
struct Gesture {
    const Bindings& bindings;
    Vec2 pointer; ///< in the page's units
    SDL_Event event{};
    std::optional<Signal> signal;
    std::optional<Nav> nav;

    [[nodiscard]] bool concerns(Action action) const {
        return signal && bindings.binds(action, signal->control);
    }

    [[nodiscard]] bool presses(Action action) const {
        return signal && signal->pressed && concerns(action);
    }

    [[nodiscard]] bool presses(Control control) const {
        return signal && signal->pressed && signal->control == control;
    }

    [[nodiscard]] bool clicks() const { return presses(Control::mouse(SDL_BUTTON_LEFT)); }
    [[nodiscard]] bool points() const { return event.type == SDL_MOUSEMOTION; }
    /// Notches away from the player.
    [[nodiscard]] int wheel() const { return event.type == SDL_MOUSEWHEEL ? event.wheel.y : 0; }
    [[nodiscard]] bool leaves_window() const {
        return event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                                 event.window.event == SDL_WINDOWEVENT_MINIMIZED);
    }
};

} // namespace kladfall
