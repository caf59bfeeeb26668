#include "support/sitting.hpp"

namespace kladfall {
namespace {

TEST_CASE("a key that is pressed in the pause and still held counts after it") {
    const Sitting player;
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_ESCAPE);
    player.shell->handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_RIGHT));
    player.hold(SDL_SCANCODE_ESCAPE);
    player.wait(30);
    REQUIRE(player.title() == "Last");
    CHECK(player.game().world.runners[0].walker.cell().x >= 2);
}

TEST_CASE("Alt+Enter switches to full screen and back, and chooses nothing in a menu") {
    const Sitting player;
    SDL_Event event = key_event(SDL_KEYDOWN, SDL_SCANCODE_RETURN);
    event.key.keysym.mod = KMOD_LALT;
    for (const bool full : {true, false}) {
        player.shell->handle(event);
        player.wait(1);
        CHECK(player.shell->profile().settings().full_screen == full);
        CHECK(player.title() == "Main menu");
    }
}

TEST_CASE("a recent replay's name keeps its level's letters, and none that a file name forbids") {
    CHECK(Profile::run_name("own/клад.toml") == "клад");
    CHECK(Profile::run_name("own/A:b?.toml") == "a-b-");
}

} // namespace
} // namespace kladfall
