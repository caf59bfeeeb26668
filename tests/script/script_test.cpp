#include "script/random_player.hpp"
#include "script/recording.hpp"
#include "support/arena.hpp"
#include "support/random_level.hpp"

namespace kladfall {
namespace {

std::string script_faults(std::string_view text) {
    return text_of(parse_script(text, "s").diagnostics);
}

TEST_CASE("a script may be typed in any case, with comments, commas and Windows line ends") {
    auto game = arena("P.....\n######");
    game.play("\xef\xbb\xbf"
              "format 1\r\n# a comment\r\n\r\n\t10 RIGHT Fire # and; another\r\nGoto 4, 0");
    CHECK(game.runner_cell() == Cell{4, 0});
    CHECK(game.seen<event::ShotFired>().size() == 1);
}

TEST_CASE("every fault of a script is told, with its line and column") {
    const std::string faults =
        script_faults("30 rihgt\ngoto 3\n5 wait; shoot up\n-1 left\nexpect won now\n"
                      "expect brick 1 1 DXII\n7\nformat 2\n1.5 left");
    CHECK_THAT(faults, has_text("s:1:4: 'rihgt' is not a button; did you mean 'right'?"));
    CHECK_THAT(faults, has_text("s:2:7: a cell's y is missing"));
    CHECK_THAT(faults, has_text("s:3:15: 'up' is not a direction"));
    CHECK_THAT(faults, has_text("s:4:1: a number of ticks must be a whole number"));
    CHECK_THAT(faults, has_text("s:5:12: 'now' is one word too many"));
    CHECK_THAT(faults, has_text("s:6:18: a brick is four letters"));
    CHECK_THAT(faults, has_text("s:7:2: a button is missing"));
    CHECK_THAT(faults, has_text("s:8:8: format 2 is newer"));
    CHECK_THAT(faults, has_text("s:9:1: a number of ticks must be a whole number"));
}

TEST_CASE("a failed expect names its line and says what is so") {
    const auto [expectation, truth] = GENERATE(table<std::string, std::string>({
        {"won", "the outcome is 'playing'"},
        {"lost", "the outcome is 'playing'"},
        {"key", "the runner has no key"},
        {"lives 4", "the runner has 5 lives"},
        {"gold 1", "the runner has 0 gold"},
        {"at 1 0", "the runner is at [0, 0]"},
        {"brick 2 0 DIII", "the brick is IIII"},
        {"brick 400 0 DIII", "there is no brick"},
        {"block 1 0", "no block covers"},
        {"clear 3 0", "a block covers"},
    }));
    auto game = arena("P.BO\n####");
    const std::string failure = game.try_play("5 wait\nexpect " + expectation + "\n5 wait");
    CHECK_THAT(failure, has_text("script:2:1: ") && has_text(truth));
    CHECK(game.world.tick == 5);
}

TEST_CASE("the expects after the end of a level still count") {
    auto game = arena("PE\n##");
    CHECK_THAT(game.try_play("100 right\n100 left\nexpect lost"), has_text("script:3:1"));
}

TEST_CASE("goto walks, climbs, drops and opens what it may") {
    auto game = arena(R"(
        ..K....#...
        H####.##.#H
        H.......G.H
        H===H#####H
        HP..H.>...H
        ###########)");
    game.play("goto 2 0; expect key; goto 5 2; goto 8 2; goto 8 0; goto 4 3; goto 7 4");
    CHECK(length(game.feet() - Walker::in({7, 4}).feet) < 4);
}

TEST_CASE("goto steps off a ladder into a fall") {
    auto game = arena(R"(
        P...
        ###H
        ...H
        ...H
        H###
        H..E
        ####)");
    game.play("goto 3 5");
    CHECK(game.won());
}

TEST_CASE("goto passes by an exit that is not its goal") {
    auto game = arena(R"(
        .....
        H===H
        HPE.H
        #####)");
    game.play("goto 3 2; expect playing; goto 2 2");
    CHECK(game.won());
}

TEST_CASE("the autopilot gives up on what cannot be done, and says why") {
    auto game = arena("PR#.\n####");
    CHECK_THAT(game.try_play("goto 3 0"),
               has_text("the runner finds no way from [0, 0] to [3, 0]"));
    CHECK_THAT(game.try_play("goto 300 300"), has_text("finds no way"));
    CHECK_THAT(game.try_play("fly 3 0"), has_text("GBot finds no way from [1, 0] to [3, 0]"));
    CHECK_THAT(game.try_play("fly 300 300"), has_text("finds no way"));

    auto pair = arena("P#PX\n####");
    CHECK_THAT(pair.try_play("p2 goto 3 0; 3000 wait; p2 goto 2 0"), has_text("no lives left"));

    auto bare = arena("..\n##");
    CHECK_THAT(bare.try_play("fly 1 0"), has_text("no GBot"));
    CHECK_THAT(bare.try_play("goto 1 0"), has_text("no runner"));
    CHECK_THAT(bare.try_play("shoot left"), has_text("no runner"));
}

TEST_CASE("fly finds the way round walls and metal") {
    auto game = arena(R"(
        ...#...
        .#.#.#.
        R#...#.
        #####..
        #######)",
                      {block_at(5, 3, 32, "metal")});
    game.play("fly 6 3");
    CHECK(length(game.gbot().position - Cell{6, 3}.centre()) < 1);
}

TEST_CASE("a recording played as a script repeats its run") {
    const int seed = GENERATE(1, 2, 3);
    World recorded(random_level(seed), installed().catalog, seed);
    RandomPlayer player(seed);
    Recording recording;
    while (recorded.tick < 400 && recorded.outcome == Outcome::playing) {
        const Inputs inputs = player.next();
        step(recorded, inputs);
        recording.add(inputs, recorded);
    }
    TestGame again(random_level(seed), installed().catalog, seed);
    again.play(recording.to_replay({.catalog = &installed().catalog}, recorded));
    CHECK(state_hash(again.world) == state_hash(recorded));
}

} // namespace
} // namespace kladfall
