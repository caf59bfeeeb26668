#include "script/random_player.hpp"
#include "solver/reach.hpp"
#include "solver/review.hpp"
#include "solver/route.hpp"
#include "solver/solver.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/random_level.hpp"
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

Scenario puzzle(std::string_view map, std::string_view more = "") {
    return present(Scenario::from_text({"puzzle", fmt::format("map = '''{}'''\n{}", map, more)},
                                       installed().catalog)
                       .value);
}

/// Bounded by work, not by time.
Solver::Verdict finish(Solver& solver) {
    Solver::Verdict verdict = solver.work();
    for (int work = 0; work < 20'000 && verdict == Solver::Verdict::searching; ++work) {
        verdict = solver.work();
    }
    return verdict;
}

std::string warnings_about(std::string_view map, std::string_view more = "") {
    const Scenario scenario = puzzle(map, more);
    return text_of(review_level(scenario, present(read_draft(scenario.source.text, "").value)));
}

TEST_CASE("the solver finds a way, and its script wins whichever chest holds the key") {
    const auto [what, map] = GENERATE(table<std::string, std::string>(
        {{"ladders, a door and the key", "K.H....K\n##H#####\nP.H.>.GE\n########"},
         {"a fall through a bridge", "P.....\n##.###\n......\n======\n..E...\n######"},
         {"a wall of bricks", "P.BBBBBBBBBBBBBBBBBBBBBBBBBB.E\n##############################"},
         {"a floor that is opened from afar", "H.......P\nH#####.##\nH......B#\n#######E#"},
         {"a floor that must grow back", "H.P.GE\nHB####\n#H####\n#HK###\n######"},
         {"a guard to be led round a loop", "H.........H..\nH#########H##\nH.........H..\nH########"
                                            "#H##\nHP........HXE\n#############"},
         {"stone that GBot must grind", "#####\nPROOE\n#####"},
         {"a key that costs a life", "E.G.P...\n#####.##\n..K.....\n~#######"},
         {"a turret on the way", "....L.....\nP........E\n##########"}}));
    CAPTURE(what);
    Scenario scenario = puzzle(map);
    Solver solver(scenario);

    REQUIRE(finish(solver) == Solver::Verdict::solved);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        TestGame game(scenario.level, installed().catalog, seed);
        game.play(solver.script());
        CHECK(game.won());
    }
}

TEST_CASE("the solver tells no route from giving up") {
    const auto [map, verdict] = GENERATE(table<std::string, Solver::Verdict>(
        {{"P#E\n###", Solver::Verdict::no_route},
         {"P.<E\n####", Solver::Verdict::no_route},
         {"P..\n#B#\n#E#", Solver::Verdict::no_route},
         {"EGP.#\n###.#\n#K..#\n#####", Solver::Verdict::no_route},
         {"P.C..E\n####.#\n######", Solver::Verdict::gave_up}}));
    Solver solver(puzzle(map));
    CAPTURE(map);
    CHECK(finish(solver) == verdict);
}

TEST_CASE("the solver does not call a level hopeless that a moving block lets one win") {
    const Scenario seesaw = puzzle(
        "\n................\n................\n................\n................\n"
        "..P.............\n................\n................\n...............E\n################",
        "[[block]]\nat = [4.5, 7]\npoints = [[0, 32], [38, 0], [42, 0], [80, 32]]\n"
        "material = 'metal'\nmass = 1500\n"
        "[[block]]\nat = [1.75, 6.5]\nsize = [256, 16]\nmaterial = 'wood'\nenergy_threshold = 1e6");
    REQUIRE(trace_route(seesaw, own_script("60 wait; 200 right")).wins);
    Solver solver(seesaw);
    CHECK(finish(solver) != Solver::Verdict::no_route);
}

TEST_CASE("the solver asks whether to stop on every tick, as one may be slow among many guards") {
    const Scenario corridor = puzzle("P.........E#X\n#############");
    int asked = 0;
    const RouteTrace cut_short =
        trace_route(corridor, own_script("200 right"), [&] { return ++asked > 5; });
    CHECK_FALSE(cut_short.wins);
    CHECK(asked == 6);

    Solver solver(corridor);
    for (int work = 0; work < 200; ++work) {
        REQUIRE(solver.work([] { return true; }) == Solver::Verdict::searching);
    }
    CHECK(finish(solver) == Solver::Verdict::solved);
}

TEST_CASE("solve writes a script that run accepts, and says why when there is none") {
    const Scratch folder;
    const std::string maze = installed().assets / "bench/maze.toml";
    REQUIRE(run_kladfall({"solve", maze, "-o", folder.path("out"), "--time-limit", "200"}).status ==
            0);
    CHECK_THAT(run_kladfall({"run", maze, "--inputs", folder.path("out")}).out, has_text("won at"));

    const ProgramResult hurried = run_kladfall({"solve", maze, "--time-limit", "0"});
    CHECK(hurried.status == 1);
    CHECK_THAT(hurried.err, has_text("gave up: the time ran out"));
    const ProgramResult walled =
        run_kladfall({"solve", folder.write("l.toml", "map = 'P#E'"), "--json"});
    CHECK_THAT(walled.err, has_text("no route exists under these rules"));
    CHECK(nlohmann::json::parse(walled.out)["verdict"] == "no_route");
}

TEST_CASE("no play ever gets to a cell that is called out of reach") {
    const int seed = GENERATE(range(0, 40));
    Level level = random_level(seed);
    if (seed % 2 == 0) {
        level.blocks.clear();
    }
    World world(level, installed().catalog, seed);
    const Reach reach(world);
    for (RandomPlayer player(seed); world.tick < 1500 && world.outcome == Outcome::playing;) {
        step(world, player.next());
        for (const Runner& runner : world.runners) {
            if (const Cell cell = runner.walker.cell();
                runner.alive() && runner.walker.stance == Stance::standing &&
                !reach.includes(cell) && world.arena.tile(cell) != Tile::water) {
                FAIL("seed " << seed << ": a runner stands at " << cell);
            }
        }
    }
    CHECK(reach.includes(level.runners[0]));
}

TEST_CASE("check warns about design, at the place in the file") {
    const auto [map, more, warning] = GENERATE(table<std::string, std::string, std::string>(
        {{"\nP#E\n###", "", "puzzle:2:3: warning: the exit at [2, 0] cannot be reached"},
         {"\nEP#$\n####", "", "puzzle:2:4: warning: the chest at [3, 0] cannot be reached"},
         {"\nEPGK\n####", "", "the key chest at [3, 0] cannot be reached"},
         {"\nEPG\n###", "", "puzzle:2:3: warning: the gate at [2, 0] has no key"},
         {"\nEP\n#~", "", "the runner at [1, 0] drowns within 2 s"},
         {"\nEPX\n###", "", "the runner at [1, 0] is caught"},
         {"\nEP.O.\n#####", "[[block]]\nat = [3.5, 0]",
          "puzzle:4:1: warning: the block at [3.5, 0] overlaps"},
         {"\n...W\n....\nEP..\n####", "",
          "puzzle:2:4: warning: the block at [3, 0] falls apart on load"}}));
    CHECK_THAT(warnings_about(map, more), has_text(warning));
    CHECK(warnings_about("\nPC.B.KGE\n##~#####").empty());
}

TEST_CASE("check --json lists faults, and a stored solution that no longer wins") {
    const Scratch folder;
    folder.write("good.toml", "map = '''\nPB.E\n####'''");
    folder.write("good.inputs", "# before the brick\ngoto 3 0");
    folder.write("bad.toml", "map = 'P?E'");
    const ProgramResult result = run_kladfall({"check", folder.path(), "--json"});
    const nlohmann::json found = nlohmann::json::parse(result.out);
    CHECK(result.status == 1);
    CHECK(found["good"] == 1);
    CHECK(found["diagnostics"][0]["cell"] == nlohmann::json{1, 0});
    CHECK(found["diagnostics"][1]["line"] == 2);
    CHECK_THAT(found["diagnostics"][1]["message"], has_text("the stored solution no longer wins"));
}

} // namespace
} // namespace kladfall
