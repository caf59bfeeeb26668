#include "input/controls.hpp"
#include "input/devices.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/sdl_events.hpp"
#include "ui/prompts.hpp"

namespace kladfall {
namespace {

/// Events go in, and inputs come out.
struct Desk {
    Bindings bindings;
    Devices devices;
    Controls controls{bindings};

    void send(const SDL_Event& event) {
        for (const Signal& signal : devices.translate(event, 0.2F)) {
            controls.handle(signal);
        }
    }
};

TEST_CASE("a tap shorter than a tick counts, once") {
    Desk desk;
    desk.send(key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE));
    desk.send(key_event(SDL_KEYUP, SDL_SCANCODE_SPACE));
    CHECK(desk.controls.take_tick({}).runners[0].fire);
    CHECK_FALSE(desk.controls.take_tick({}).runners[0].fire);
}

TEST_CASE("keys count by their place, whatever the layout prints on them") {
    Desk desk;
    SDL_Event azerty_q = key_event(SDL_KEYDOWN, SDL_SCANCODE_A);
    azerty_q.key.keysym.sym = SDLK_q;
    desk.send(azerty_q);
    desk.send(key_event(SDL_KEYDOWN, SDL_SCANCODE_L));
    CHECK(desk.controls.take_tick({}) ==
          Inputs{.runners = {Buttons{.left = true}}, .gbots = {Pixels{5, 0}}});
}

TEST_CASE("no key or button sticks when the window loses focus") {
    Desk desk;
    desk.send(key_event(SDL_KEYDOWN, SDL_SCANCODE_RIGHT));
    desk.send(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 0, 0));
    desk.controls.take_tick({});
    desk.send(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    desk.controls.point_at({50, 50});
    CHECK(desk.controls.take_tick({}) == Inputs{});
}

TEST_CASE("a drag moves GBot as far as the mouse, at any scale and however slowly") {
    const float scale = GENERATE(1.0F, 2.0F, 0.5F, 1.5F, 4.0F);
    Desk desk;
    desk.controls.point_at({100, 100});
    desk.send(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 100, 100));
    int moved = 0;
    for (int x = 101; x <= 220; ++x) {
        desk.controls.point_at(Pixels{x, 100}.vec());
        moved += desk.controls.take_tick({{}, scale}).gbots[0].x;
    }
    CHECK(moved == std::lround(120 / scale));
    desk.send(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 220, 100));
    desk.controls.point_at({});
    CHECK(desk.controls.take_tick({{}, scale}) == Inputs{});
}

TEST_CASE("the pointer is placed in the arena, past any border") {
    Desk desk;
    desk.controls.point_at({400, 100});
    desk.send(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, 400, 100));
    CHECK(desk.controls.take_tick({{-128, -16}, 2}).pointer == Pixels{72, 34});
}

TEST_CASE("every key has a name that reads back, and no two defaults clash") {
    for (int code = 1; code < 290; ++code) {
        const Control key{Control::Kind::key, code};
        REQUIRE(parse_control(to_string(key)) == key);
    }
    const Bindings defaults;
    for (std::size_t i = 0; i < action_count; ++i) {
        for (const Control control : defaults.of(static_cast<Action>(i))) {
            CAPTURE(to_string(control));
            CHECK(control != Control{});
            CHECK_FALSE(Bindings().bind(static_cast<Action>(i), control));
        }
    }
}

TEST_CASE("a new binding replaces those of its own device, and the hints follow") {
    Prompts prompts;
    CHECK(prompts.directions(Action::left) == "Arrows");
    CHECK(prompts.directions(Action::left, 0) == "WASD");
    CHECK(prompts.bindings.bind(Action::up, Control::key(SDL_SCANCODE_I)) == Action::gbot_up);
    CHECK(prompts.directions(Action::left, 0) == "IASD");
    CHECK(prompts.bindings.binds(Action::up, Control::button(SDL_CONTROLLER_BUTTON_DPAD_UP)));
    CHECK_FALSE(prompts.bindings.binds(Action::up, Control::key(SDL_SCANCODE_W)));
}

} // namespace
} // namespace kladfall
