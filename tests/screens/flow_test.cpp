#include "app/tick_clock.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/frames.hpp"
#include "support/sitting.hpp"

namespace kladfall {
namespace {

TEST_CASE("a level waits for the first move, pauses, and restarts with one key") {
    const Sitting player;
    player.hold(SDL_SCANCODE_RETURN, 30);
    CHECK(player.title() == "One");
    CHECK(player.tick() == 0);
    player.hold(SDL_SCANCODE_LEFT, 10);
    player.hold(SDL_SCANCODE_ESCAPE, 30);
    CHECK(player.tick() == 10);
    player.hold(SDL_SCANCODE_ESCAPE, 5);
    CHECK(player.tick() == 15);
    player.hold(SDL_SCANCODE_R);
    CHECK(player.tick() == 0);
}

TEST_CASE("a win leads to the next level, a loss to another try, and the last win to the ending") {
    const Sitting player;
    player.choose(0);
    player.hold(SDL_SCANCODE_RIGHT, 100);
    CHECK(player.title() == "One (won)");
    player.choose(0);
    player.hold(SDL_SCANCODE_RIGHT, 600);
    CHECK(player.title() == "Two (lost)");
    player.choose(0);
    CHECK(player.title() == "Two");
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_RIGHT, 300);
    player.choose(0);
    CHECK(player.title() == "The end");
    player.choose(0);
    CHECK(player.title() == "Main menu");
}

TEST_CASE("a broken level shows its faults, and plays once it is mended") {
    const Sitting player;
    player.folder.write("levels/1-one.toml", "map = 'P?'");
    player.choose(0);
    CHECK(player.title() == "1-one.toml (has faults)");
    player.folder.write("levels/1-one.toml", "map = 'PE'");
    player.hold(SDL_SCANCODE_R);
    CHECK(player.title() == "1-one.toml");
}

TEST_CASE("medals add up over runs, and are still there after a new start") {
    Sitting player;
    player.choose(0);
    player.hold(SDL_SCANCODE_RIGHT, 100);
    CHECK(player.standing("one").medals == Medals{true, false, true});
    const std::optional<Tick> best = player.standing("one").best;
    player.hold(SDL_SCANCODE_R);
    player.hold(SDL_SCANCODE_LEFT, 200);
    player.hold(SDL_SCANCODE_RIGHT, 100);
    player.start();
    CHECK(player.standing("one").medals == Medals{true, true, true});
    CHECK(player.standing("one").best == best);
    CHECK(Profile::replays_in(player.shell->profile().folders().recent_runs()).size() == 2);
    player.choose(0);
    CHECK(player.title() == "Two");
}

TEST_CASE("a run that the console changed, or that a script played, earns nothing") {
    const Sitting player;
    if (GENERATE(true, false)) {
        player.open("3-last.toml");
        player.shell->ui().stack.stage().live_run()->orders.emplace_back(
            order::Place{"wood", Shape::square, 8, {200, 10}});
    } else {
        player.shell->router().play_level(
            {player.folder.path("levels/3-last.toml"), player.folder.write("go", "300 right")});
    }
    player.hold(SDL_SCANCODE_RIGHT, 300);
    CHECK(player.title() == "Last (won)");
    CHECK(player.standing("last") == LevelProgress{});
}

TEST_CASE("the level select reaches chapters, sandboxes and the player's own levels") {
    const Sitting player;
    player.folder.write("data/levels/mine.toml", "title = 'Mine'\nmap = 'PE'");
    player.choose(1);
    CHECK(player.title() == "Levels");
    SECTION("by keys") {
        for (const SDL_Scancode key :
             {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) {
            player.hold(key);
        }
        CHECK(player.title() == "Mine");
    }
    SECTION("by mouse") {
        player.click({100, 160});
        CHECK(player.title() == "End");
        player.click({400, 160});
        CHECK(player.title() == "Last");
    }
}

TEST_CASE("losing the focus pauses the game, and lets go of every key") {
    const Sitting player;
    player.open("3-last.toml");
    player.shell->handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_RIGHT));
    player.wait(10);
    player.shell->handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    CHECK(player.title() == "Last (paused)");
    player.choose(0);
    player.wait(10);
    CHECK(player.game().world.runners[0].walker.held == Buttons{});
}

TEST_CASE("a key that is rebound in the menu works, is named in hints, and is kept") {
    Sitting player;
    player.choose(-2);
    player.choose(0);
    player.choose(1);
    CHECK(player.title() == "Press a key");
    player.hold(SDL_SCANCODE_P);
    CHECK_FALSE(player.shell->mix().music_paused);
    player.start();
    CHECK(player.shell->ui().prompts().filled_in("{right}, not {music} or {other}") ==
          "P, not unbound or {other}");
    player.choose(0);
    player.hold(SDL_SCANCODE_RIGHT, 20);
    CHECK(player.tick() == 0);
    player.hold(SDL_SCANCODE_P, 100);
    CHECK(player.title() == "One (won)");
}

TEST_CASE("P pauses and resumes the music, Z raises its volume and U lowers it") {
    const Sitting player;
    const float volume = player.shell->mix().music_volume;
    player.hold(SDL_SCANCODE_P);
    CHECK(player.shell->mix().music_paused);
    player.hold(SDL_SCANCODE_P);
    CHECK_FALSE(player.shell->mix().music_paused);
    player.hold(SDL_SCANCODE_Z);
    CHECK(player.shell->mix().music_volume > volume);
    player.hold(SDL_SCANCODE_U);
    player.hold(SDL_SCANCODE_U);
    CHECK(player.shell->mix().music_volume < volume);
}

TEST_CASE("the piano is for menus, and a boss has its own song") {
    const Sitting player;
    CHECK(player.shell->mix().song == "piano");
    player.open("1-one.toml");
    CHECK(player.shell->mix().song == "cellar");
    player.folder.write("levels/boss.toml", "map = 'P......A..E'");
    player.open("boss.toml");
    CHECK(player.shell->mix().song == "boss");
}

TEST_CASE("two players share one keyboard, as two runners or as the runner and GBot") {
    const Sitting player;
    const Seating seating = GENERATE(Seating::two_runners, Seating::runner_and_gbot);
    player.shell->profile().settings().players = seating;
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_RIGHT, 30);
    player.wait(10);
    const World& world = player.game().world;
    CHECK(world.runners[0].walker.cell().x == 0);
    CHECK(cell_at(seating == Seating::two_runners ? world.runners.at(1).walker.feet
                                                  : world.gbots[0].position)
              .x >= 3);
    player.hold(SDL_SCANCODE_D, 300);
    CHECK(player.title() == "Last (won)");
}

TEST_CASE("the same inputs give the same state on 30, 60, 144 and 240 Hz clocks") {
    std::set<std::uint64_t> hashes;
    for (const int rate : {30, 60, 144, 240}) {
        const Sitting player;
        player.shell->router().fixed_seed = 1;
        player.open("3-last.toml");
        TickClock clock;
        clock.advance(0.001); // off the very edge between two ticks
        for (int frame = 0; frame < 2 * rate; ++frame) {
            const bool early = frame < rate / 2;
            player.shell->handle(key_event(early ? SDL_KEYDOWN : SDL_KEYUP, SDL_SCANCODE_RIGHT));
            player.shell->handle(key_event(early ? SDL_KEYUP : SDL_KEYDOWN, SDL_SCANCODE_L));
            player.wait(clock.advance(1.0 / rate));
        }
        CHECK(player.tick() == 120);
        hashes.insert(state_hash(player.game().world));
    }
    CHECK(hashes.size() == 1);
}

TEST_CASE("holding rewind goes back, and the win that follows earns no time") {
    const Sitting player;
    player.open("1-one.toml");
    player.hold(SDL_SCANCODE_LEFT, 60);
    REQUIRE(player.game().world.gold() == 1);
    player.hold(SDL_SCANCODE_BACKSPACE, 40);
    CHECK(player.tick() == 0);
    CHECK(player.game().world.gold() == 0);
    player.hold(SDL_SCANCODE_RIGHT, 100);
    CHECK(player.standing("one").medals == Medals{true, false, false});
    CHECK_FALSE(player.standing("one").best);
}

TEST_CASE("the best run comes back as a ghost, and as a replay that can be taken over") {
    const Sitting player;
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_RIGHT, 300);
    player.hold(SDL_SCANCODE_R);
    player.hold(SDL_SCANCODE_LEFT, 100);
    const Raster haunted = player.look();
    player.shell->profile().settings().ghost = false;
    CHECK(differences(haunted, player.look(), {{640, 0}, design_size}).size() > 200);

    player.shell->router().go_to_title();
    player.choose(5);
    player.choose(0);
    CHECK(player.title() == "Last (replay)");
    player.wait(99);
    player.hold(SDL_SCANCODE_RETURN, 20);
    CHECK(player.tick() == 100);
    player.hold(SDL_SCANCODE_LEFT);
    CHECK(player.tick() == 70);
    player.hold(SDL_SCANCODE_T, 20);
    CHECK(player.title() == "Last");
    CHECK(player.tick() == 70);
    player.hold(SDL_SCANCODE_RIGHT, 300);
    CHECK(player.title() == "Last (won)");
}

TEST_CASE("a setting is changed by keys or by a click, and reaches the game") {
    const Sitting player;
    player.choose(-2);
    player.choose(9);
    CHECK(player.shell->play().effects.high_contrast);
    player.hold(SDL_SCANCODE_DOWN);
    player.hold(SDL_SCANCODE_LEFT);
    player.look();
    player.click({740, 165});
    CHECK(player.shell->profile().settings().music_volume == 70);
    player.open("1-one.toml");
    CHECK(player.shell->speed() == 0.9F);
}

TEST_CASE("the sandbox places what is chosen where there is room, and its recording repeats it") {
    const Sitting player;
    player.open("a.toml");
    const auto click = [&](Vec2 place) {
        player.click(
            player.shell->ui().viewport(*player.shell->play().last_run, 1).to_window(place));
    };
    for (const SDL_Scancode key : {SDL_SCANCODE_2, SDL_SCANCODE_TAB, SDL_SCANCODE_MINUS}) {
        player.hold(key);
    }
    click({80, 88});
    click({80, 88});
    const std::map<BodyId, Body>& blocks = player.game().world.blocks.space().bodies();
    REQUIRE(blocks.size() == 2);
    CHECK(blocks.rbegin()->second.fragment.material == material_id("wood"));
    CHECK(bounds(blocks.rbegin()->second.fragment.outline).size() == Vec2{64, 16});
    player.hold(SDL_SCANCODE_B);
    click({130, 80});
    player.wait(30);
    CHECK(player.game().world.destructions > 0);
    CHECK_FALSE(player.game().world.tampered);

    const Attempt& played = *player.shell->play().last_run;
    TestGame again(played.game.level, installed().catalog, played.scenario.seed);
    again.play(played.replay_text());
    CHECK(state_hash(again.world) == state_hash(played.game.world));
}

TEST_CASE("the sandbox bonds by a dragged box, pins by a click and ties by a dragged line") {
    const Sitting player;
    player.open("a.toml");
    const Space& space = player.game().world.blocks.space();
    const auto in_window = [&](Vec2 place) {
        return player.shell->ui().viewport(*player.shell->play().last_run, 1).to_window(place);
    };
    const Vec2 block = space.bodies().begin()->second.motion.pose.position;

    player.hold(SDL_SCANCODE_C);
    player.drag(in_window(block - Vec2{20, 20}), in_window(block));
    CHECK(space.structures().size() == 1);
    player.hold(SDL_SCANCODE_H);
    player.click(in_window(block));
    player.hold(SDL_SCANCODE_O);
    player.drag(in_window(block), in_window(block - Vec2{0, 40}));
    CHECK(space.joints().size() == 2);

    const Attempt& played = *player.shell->play().last_run;
    TestGame again(played.game.level, installed().catalog, played.scenario.seed);
    again.play(played.replay_text());
    CHECK(state_hash(again.world) == state_hash(played.game.world));
}

TEST_CASE("the sandbox's tools work without a mouse") {
    const Sitting player;
    player.open("a.toml");
    for (const SDL_Scancode key : {SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_I, SDL_SCANCODE_F}) {
        player.hold(key);
    }
    CHECK(player.game().world.blocks.space().bodies().size() == 2);
}

TEST_CASE("the sandbox has slow motion, a reset and a round of scenes") {
    const Sitting player;
    player.choose(2);
    player.choose(0);
    player.hold(SDL_SCANCODE_T, 30);
    CHECK(player.shell->speed() == 0.2F);
    player.hold(SDL_SCANCODE_R);
    CHECK(player.tick() == 1);
    player.hold(SDL_SCANCODE_N);
    CHECK(player.title() == "a-b.toml");
    player.hold(SDL_SCANCODE_N);
    CHECK(player.title() == "a.toml");
}

TEST_CASE("a hint does not pass a gamepad's button off as a key") {
    Sitting player;
    player.choose(-2);
    player.choose(0);
    player.choose(1);
    player.hold(SDL_SCANCODE_SPACE);
    CHECK(player.shell->ui().prompts().filled_in("{right} {fire}") == "Space Pad A");
}

TEST_CASE("the pause menu lists each of two players' own keys") {
    const Sitting player;
    const std::vector<KeyHelp> keys = player.shell->ui().prompts(Seating::two_runners).overview();
    CHECK(keys.at(0).keys == "WASD, Space");
    CHECK(keys.at(1).keys == "Arrows, Right Shift");
}

} // namespace
} // namespace kladfall
