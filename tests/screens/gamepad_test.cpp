#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"
#include <SDL.h>

namespace kladfall {
namespace {

/// A gamepad that SDL itself makes up, and reports as it would a real one.
struct VirtualPad {
    const Sitting& player;
    SDL_Joystick* joystick = nullptr;

    void deliver() const {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            player.shell->handle(event);
        }
    }

    void plug() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // there is no window
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                              SDL_CONTROLLER_AXIS_MAX,
                                                              SDL_CONTROLLER_BUTTON_MAX, 0));
        REQUIRE(joystick != nullptr);
        for (const auto trigger :
             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
            SDL_JoystickSetVirtualAxis(joystick, trigger, SDL_JOYSTICK_AXIS_MIN);
        }
        deliver();
    }

    void unplug() const {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick)) {
                SDL_JoystickDetachVirtual(device);
                break;
            }
        }
        deliver();
        SDL_JoystickClose(joystick);
    }

    void set(SDL_GameControllerButton button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick, button, down ? 1 : 0);
        deliver();
    }

    void tap(SDL_GameControllerButton button) const {
        set(button, true);
        set(button, false);
    }

    void tilt(SDL_GameControllerAxis axis, float share) const {
        SDL_JoystickSetVirtualAxis(joystick, axis,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        deliver();
    }
};

TEST_CASE("a gamepad that is unplugged in mid-press lets go, pauses, and works when it is back") {
    const Sitting player;
    VirtualPad pad{player};
    pad.plug();
    player.open("3-last.toml");
    const Walker& walker = player.game().world.runners[0].walker;
    pad.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    player.wait(20);
    CHECK(walker.held.right);
    pad.unplug();
    CHECK(player.title() == "Last (paused)");
    pad.plug();
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    player.wait(20);
    CHECK(walker.held == Buttons{});
    CHECK_FALSE(player.game().world.runners[0].last_shot);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    player.wait(300);
    CHECK(player.title() == "Last (won)");
    pad.unplug();
}

TEST_CASE("a stick does nothing inside its dead zone, and flies GBot by how far it leans") {
    const Sitting player;
    VirtualPad pad{player};
    pad.plug();
    player.open("3-last.toml");
    const auto flown = [&](float lean) {
        const float from = player.game().world.gbots[0].position.x;
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, lean);
        player.wait(20);
        return player.game().world.gbots[0].position.x - from;
    };
    CHECK(flown(0.18F) == 0);
    CHECK(flown(0.6F) == Approx(50).margin(1));
    CHECK(flown(1) == Approx(100).margin(1));
    pad.unplug();
}

TEST_CASE("a gamepad alone steers the menus, and the hints then name its buttons") {
    const Sitting player;
    VirtualPad pad{player};
    pad.plug();
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    CHECK(player.title() == "Levels");
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    CHECK(player.title() == "Main menu");
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    pad.tap(SDL_CONTROLLER_BUTTON_START);
    CHECK(player.title() == "One (paused)");
    CHECK(player.shell->ui().prompts().filled_in("{fire}") == "A");
    CHECK(player.shell->ui().prompts().directions(Action::gbot_left) == "R stick");
    pad.unplug();
}

TEST_CASE("two gamepads keep their runners when one is replugged") {
    const Sitting player;
    VirtualPad first{player};
    VirtualPad second{player};
    first.plug();
    second.plug();
    first.unplug();
    first.plug();
    player.shell->profile().settings().players = Seating::two_runners;
    player.open("3-last.toml");
    second.set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    first.set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    player.wait(5);
    CHECK(player.game().world.runners[0].walker.held == Buttons{.right = true});
    CHECK(player.game().world.runners[1].walker.held == Buttons{.up = true});
    first.unplug();
    second.unplug();
}

} // namespace
} // namespace kladfall
