#pragma once

#include <SDL_events.h>

namespace kladfall {

inline SDL_Event key_event(SDL_EventType type, SDL_Scancode key) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym.scancode = key;
    event.key.keysym.sym = SDL_GetKeyFromScancode(key);
    return event;
}

inline SDL_Event button_event(SDL_EventType type, Uint8 button, int x, int y) {
    SDL_Event event{};
    event.button = {.type = type, .button = button, .x = x, .y = y};
    return event;
}

inline SDL_Event motion_event(int x, int y) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
    return event;
}

inline SDL_Event window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
    return event;
}

} // namespace kladfall
