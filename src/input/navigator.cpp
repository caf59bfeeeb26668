#include "input/navigator.hpp"

#include <SDL_mouse.h>

namespace kladfall {
namespace {

std::optional<Nav> meaning_of(Control control, const Bindings& bindings) {
    constexpr std::array<std::pair<Control, Nav>, 18> fixed{{
        {Control::key(SDL_SCANCODE_LEFT), Nav::left},
        {Control::key(SDL_SCANCODE_RIGHT), Nav::right},
        {Control::key(SDL_SCANCODE_UP), Nav::up},
        {Control::key(SDL_SCANCODE_DOWN), Nav::down},
        {Control::key(SDL_SCANCODE_RETURN), Nav::confirm},
        {Control::key(SDL_SCANCODE_KP_ENTER), Nav::confirm},
        {Control::key(SDL_SCANCODE_ESCAPE), Nav::back},
        {Control::mouse(SDL_BUTTON_RIGHT), Nav::back},
        {Control::button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), Nav::left},
        {Control::button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), Nav::right},
        {Control::button(SDL_CONTROLLER_BUTTON_DPAD_UP), Nav::up},
        {Control::button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), Nav::down},
        {Control::button(SDL_CONTROLLER_BUTTON_A), Nav::confirm},
        {Control::button(SDL_CONTROLLER_BUTTON_B), Nav::back},
        {Control::axis(SDL_CONTROLLER_AXIS_LEFTX, -1), Nav::left},
        {Control::axis(SDL_CONTROLLER_AXIS_LEFTX, 1), Nav::right},
        {Control::axis(SDL_CONTROLLER_AXIS_LEFTY, -1), Nav::up},
        {Control::axis(SDL_CONTROLLER_AXIS_LEFTY, 1), Nav::down},
    }};
    for (const auto& [own, nav] : fixed) {
        if (own == control) {
            return nav;
        }
    }
    for (int way = 0; way < 4 && control.kind != Control::Kind::mouse; ++way) {
        if (bindings.binds(Action::left + way, control)) {
            return static_cast<Nav>(way);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Nav> Navigator::handle(const Signal& signal, const Bindings& bindings) {
    if (held_ && held_->first == signal.control && !signal.held) {
        held_.reset();
    }
    const std::optional<Nav> nav =
        signal.pressed ? meaning_of(signal.control, bindings) : std::nullopt;
    if (nav && *nav < Nav::confirm) {
        held_ = {signal.control, *nav};
        ticks_held_ = 0;
    }
    return nav;
}

std::optional<Nav> Navigator::repeat() {
    constexpr int delay = 24;
    constexpr int pace = 6;
    ticks_held_ += held_ ? 1 : 0;
    return held_ && ticks_held_ >= delay && ticks_held_ % pace == 0 ? std::optional(held_->second)
                                                                    : std::nullopt;
}

} // namespace kladfall
