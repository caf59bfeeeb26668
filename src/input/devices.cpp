#include "input/devices.hpp"

#include <SDL.h>
#include <algorithm>

namespace kladfall {

Devices::Devices() : has_pads_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Devices::~Devices() {
    pads_.clear();
    if (has_pads_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

int Devices::pad_count() const {
    return static_cast<int>(pads_.size());
}

std::optional<int> Devices::seat_of(SDL_JoystickID pad) const {
    for (const auto& [seat, handle] : pads_) {
        if (SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle.get())) == pad) {
            return seat;
        }
    }
    return std::nullopt;
}

void Devices::plug(int device) {
    int seat = 0;
    while (pads_.contains(seat)) {
        ++seat;
    }
    if (seat < seats && !seat_of(SDL_JoystickGetDeviceInstanceID(device))) {
        if (Pad pad{SDL_GameControllerOpen(device), SDL_GameControllerClose}) {
            pads_.emplace(seat, std::move(pad));
        }
    }
}

void Devices::change(Control control, int seat, float level, std::vector<Signal>& signals) {
    Signal& last = active_[{control, seat}];
    // A stick lets go later than it takes hold, so that it does not flutter in between.
    const bool held = level > (last.held ? 0.2F : 0.35F);
    if (level != last.level) {
        last = {control, seat, level, held, held && !last.held};
        signals.push_back(last);
    }
}

void Devices::let_go(std::optional<int> seat, std::vector<Signal>& signals) {
    for (const auto& [which, signal] : active_) {
        if (!seat || (which.first.on_pad() && which.second == seat)) {
            change(which.first, which.second, 0, signals);
        }
    }
}

std::vector<Signal> Devices::translate(const SDL_Event& event, float dead_zone) {
    std::vector<Signal> signals;
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat == 0) {
            change(Control::key(event.key.keysym.scancode), 0, event.type == SDL_KEYDOWN ? 1 : 0,
                   signals);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        change(Control::mouse(event.button.button), 0, event.type == SDL_MOUSEBUTTONDOWN ? 1 : 0,
               signals);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const std::optional<int> seat = seat_of(event.cbutton.which)) {
            change({Control::Kind::button, event.cbutton.button}, *seat,
                   event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0, signals);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const std::optional<int> seat = seat_of(event.caxis.which)) {
            const float travel = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
            const auto past = [&](float share) {
                return std::clamp((share - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
            };
            change({Control::Kind::axis_minus, event.caxis.axis}, *seat, past(-travel), signals);
            change({Control::Kind::axis_plus, event.caxis.axis}, *seat, past(travel), signals);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const std::optional<int> seat = seat_of(event.cdevice.which)) {
            let_go(seat, signals);
            pads_.erase(*seat);
        }
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            let_go(std::nullopt, signals);
        }
        break;
    default: break;
    }
    return signals;
}

void Devices::rumble(float strength) const {
    const auto low = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * UINT16_MAX);
    for (const auto& [seat, pad] : pads_) {
        SDL_GameControllerRumble(pad.get(), low, low / 2, 60 + low / 400);
    }
}

} // namespace kladfall
