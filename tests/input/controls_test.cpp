#include "input/controls.hpp"
#include "support/catch.hpp"
#include "support/sdl_events.hpp"

namespace kladfall {
namespace {

TEST_CASE("a tap shorter than a tick counts, once") {
    Controls controls;
    controls.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
    controls.handle(key_event(SDL_KEYUP, SDL_SCANCODE_SPACE));
    CHECK(controls.take_tick({}).runners[0].fire);
    CHECK_FALSE(controls.take_tick({}).runners[0].fire);
}

TEST_CASE("keys count by their place, whatever the layout prints on them") {
    Controls controls;
    SDL_Event azerty_q = key_event(SDL_KEYDOWN, SDL_SCANCODE_A);
    azerty_q.key.keysym.sym = SDLK_q;
    controls.handle(azerty_q);
    controls.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_L));
    CHECK(controls.take_tick({}) == Inputs{.runners = {Buttons{.left = true}}, .gbot = {5, 0}});
}

TEST_CASE("no key or button sticks when the window loses focus") {
    Controls controls;
    controls.handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_RIGHT));
    controls.handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 0, 0));
    controls.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    controls.handle(motion_event(50, 50));
    CHECK(controls.take_tick({}) == Inputs{});
}

TEST_CASE("a drag moves GBot as far as the mouse, at any scale and however slowly") {
    const float px_per_point = GENERATE(1.0F, 0.5F, 2.0F, 1 / 1.5F, 0.25F);
    Controls controls;
    controls.handle(motion_event(100, 100));
    controls.handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 100, 100));
    int moved = 0;
    for (int x = 101; x <= 220; ++x) {
        controls.handle(motion_event(x, 100));
        moved += controls.take_tick({{}, px_per_point}).gbot.x;
    }
    CHECK(moved == std::lround(120 * px_per_point));
    controls.handle(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 220, 100));
    controls.handle(motion_event(0, 0));
    CHECK(controls.take_tick({{}, px_per_point}) == Inputs{});
}

TEST_CASE("the pointer is placed in the arena, past any border") {
    Controls controls;
    controls.handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, 400, 100));
    CHECK(controls.take_tick({{-128, -16}, 0.5F}).pointer == Pixels{72, 34});
}

} // namespace
} // namespace kladfall
