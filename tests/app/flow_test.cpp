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
        const std::string toys = "mode = 'sandbox'\nmap = '''\n......\n......\nR....O\n######'''";
        folder.write("a.toml", toys);
        folder.write("a-b.toml", toys);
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
    void click(Vec2 in_arena) {
        const auto [x, y] = Pixels::nearest(flow.viewport({}, 1).to_window(in_arena));
        flow.handle(motion_event(x, y), {});
        flow.handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, x, y), {});
        flow.handle(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, x, y), {});
        flow.handle(motion_event(0, 0), {}); // a quick hand has moved on before the tick
        wait(1);
    }
    void choose(int item) {
        for (; item > 0; --item) {
            hold(SDL_SCANCODE_DOWN);
        }
        hold(SDL_SCANCODE_RETURN);
    }
    [[nodiscard]] const Game& game() const { return flow.attempt()->game; }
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

TEST_CASE("the sandbox places what is chosen where there is room, and its recording repeats it") {
    Sitting player;
    player.choose(2);
    for (const SDL_Scancode key : {SDL_SCANCODE_2, SDL_SCANCODE_TAB, SDL_SCANCODE_MINUS}) {
        player.hold(key);
    }
    player.click({80, 88});
    player.click({80, 88});
    const std::map<BodyId, Body>& blocks = player.game().world.blocks.space().bodies();
    REQUIRE(blocks.size() == 2);
    CHECK(blocks.rbegin()->second.fragment.material == material_id("wood"));
    CHECK(bounds(blocks.rbegin()->second.fragment.outline).size() == Vec2{64, 16});
    player.hold(SDL_SCANCODE_B);
    player.click({130, 80});
    player.wait(30);
    CHECK(player.game().world.destructions > 0);
    CHECK_FALSE(player.game().world.tampered);

    const Attempt& played = *player.flow.attempt();
    TestGame again(played.game.level, installed().catalog, played.seed);
    again.play(played.recording.to_script(played.seed));
    CHECK(state_hash(again.world) == state_hash(played.game.world));
}

TEST_CASE("the sandbox has slow motion, a reset and a round of scenes") {
    Sitting player;
    player.choose(2);
    player.hold(SDL_SCANCODE_T, 30);
    CHECK(player.flow.speed() == 0.2F);
    player.hold(SDL_SCANCODE_R);
    CHECK(player.tick() == 1);
    player.hold(SDL_SCANCODE_N);
    CHECK(player.flow.window_title() == "a-b.toml - Kladfall");
    player.hold(SDL_SCANCODE_N);
    CHECK(player.flow.window_title() == "a.toml - Kladfall");
}

} // namespace
} // namespace kladfall
