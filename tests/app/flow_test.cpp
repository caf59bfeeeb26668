#include "app/flow.hpp"
#include "support/arena.hpp"
#include "support/program.hpp"
#include "support/sdl_events.hpp"

namespace kladfall {
namespace {

/// The game's screens over a folder of two short levels, without a window.
struct Sitting {
    Scratch folder;
    Installation installation = [this] {
        folder.write("1.toml", "title = 'One'\nmap = '''\nP.E#X\n#####'''");
        folder.write("2.toml", "title = 'Two'\nmap = '''\nP#E\n~##'''");
        Installation own = installed();
        own.levels = folder.path();
        return own;
    }();
    Flow flow{installation, {}};

    void wait(int ticks) {
        for (; ticks > 0; --ticks) {
            flow.tick({}, 60);
        }
    }
    void hold(SDL_Scancode key, int ticks = 1) {
        flow.handle(key_event(SDL_KEYDOWN, key), {});
        wait(ticks);
        flow.handle(key_event(SDL_KEYUP, key), {});
    }
    [[nodiscard]] Tick tick() const { return flow.attempt()->game.world.tick; }
};

TEST_CASE("a level waits for the first move, pauses, and restarts with one key") {
    Sitting player;
    player.hold(SDL_SCANCODE_RETURN, 30);
    CHECK(player.flow.window_title() == "One - Kladfall");
    CHECK(player.tick() == 0);
    player.hold(SDL_SCANCODE_LEFT, 10);
    player.hold(SDL_SCANCODE_ESCAPE, 30);
    CHECK(player.tick() == 10);
    player.hold(SDL_SCANCODE_ESCAPE, 5);
    CHECK(player.tick() == 15);
    player.hold(SDL_SCANCODE_R);
    CHECK(player.tick() == 0);
}

TEST_CASE("a win leads to the next level, and a loss to another try") {
    Sitting player;
    player.hold(SDL_SCANCODE_RETURN);
    player.hold(SDL_SCANCODE_RIGHT, 100);
    CHECK(player.flow.window_title() == "One (won) - Kladfall");
    player.hold(SDL_SCANCODE_RETURN);
    player.hold(SDL_SCANCODE_RIGHT, 600);
    CHECK(player.flow.window_title() == "Two (lost) - Kladfall");
    player.hold(SDL_SCANCODE_RETURN);
    CHECK(player.flow.window_title() == "Two - Kladfall");
}

TEST_CASE("a broken level shows its faults, and plays once it is mended") {
    Sitting player;
    player.folder.write("1.toml", "map = 'P?'");
    player.hold(SDL_SCANCODE_RETURN, 10);
    CHECK(player.flow.window_title() == "1.toml (has faults) - Kladfall");
    player.folder.write("1.toml", "map = 'PE'");
    player.hold(SDL_SCANCODE_R);
    CHECK(player.flow.window_title() == "1.toml - Kladfall");
}

} // namespace
} // namespace kladfall
