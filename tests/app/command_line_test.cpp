#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

using nlohmann::json;

constexpr std::string_view first_shot = R"(map = '''
############
#PRB..$.K.H#
#####==###H#
#E.G......H#
############
'''
[[block]]
at = [5, 1]
)";

TEST_CASE("output that cannot be written is a failure") {
    const Scratch folder;
    const std::string level = folder.write("l.toml", first_shot);
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"run", level, "--json", "--ticks", "1"},
                                               {"check", level, "--json"},
                                               {"--help"},
                                               {"--version"}}) {
        const ProgramResult result = Process(arguments, {}, "/dev/full").wait();
        CAPTURE(arguments);
        CHECK(result.status == 1);
        CHECK_THAT(result.err, has_text("cannot write to standard output"));
    }
}

TEST_CASE("check takes each word as one path, brackets and commas included") {
    const ProgramResult result = run_kladfall({"check", "[old]", "[a,b]", "--json", "[]"});
    for (const char* name : {"[old]: ", "[a,b]: ", "[]: "}) {
        CHECK_THAT(result.err, has_text(name));
    }
    CHECK(run_kladfall({"check", "level", "--jsno"}).status == 2);
}

TEST_CASE("run --json prints the state at the end of the script") {
    const Scratch folder;
    const auto result = run_kladfall({"run", folder.write("l.toml", first_shot), "--json",
                                      "--inputs", folder.write("s", "30 right\n1 fire\n60 wait")});
    REQUIRE(result.status == 0);
    CHECK(result.err.empty());
    const json state = json::parse(result.out);
    CHECK(state["tick"] == 91);
    CHECK(state["outcome"] == "playing");
    CHECK(state["hash"].get<std::string>().size() == 16);
    CHECK(state["players"][0]["cell"] == json{2, 1});
    CHECK(state["players"][0]["lives"] == 5);
    CHECK(state["players"][0]["gold"] == 0);
    CHECK(state["players"][0]["has_key"] == false);
    CHECK(state["bricks"] ==
          json::parse(
              R"([{"cell": [3, 1], "quarters": "DIII", "solid": true, "regen_stage": null}])"));
    CHECK(state["blocks"] == json{{"32", 1}});
    CHECK(state["min_block_size"] == 4);
    CHECK(state["decals"] == 1);
    CHECK(state["debris"] == 0);
}

TEST_CASE("run --ticks cuts a script short or waits beyond it, and --fps reaches the governor") {
    const Scratch folder;
    const int ticks = GENERATE(0, 10, 500);
    const json state =
        json::parse(run_kladfall({"run", folder.write("l.toml", first_shot), "--inputs",
                                  folder.write("s", "shoot right 4"), "--ticks",
                                  std::to_string(ticks), "--fps", "45", "--json"})
                        .out);
    CHECK(state["tick"] == ticks);
    CHECK(state["min_block_size"] == 8);
    CHECK(state["bricks"][0]["regen_stage"] == (ticks == 500 ? json(1) : json()));
}

TEST_CASE("run writes a screenshot and a recording that repeats the run") {
    const Scratch folder;
    const std::string level = folder.write("l {0} %s.toml", first_shot);
    const auto first = run_kladfall(
        {"run", level, "--inputs", folder.write("s", "fly 2 1; shoot right 4; goto 4 1"),
         "--record", folder.path("r"), "--screenshot", folder.path("p.png")});
    REQUIRE(first.status == 0);
    CHECK(first.err.empty());
    CHECK(folder.read("p.png").substr(1, 3) == "PNG");
    CHECK(run_kladfall({"run", level, "--inputs", folder.path("r")}).out == first.out);
}

TEST_CASE("a failed expect, a bad file and an unwritable one give status 1 and say where") {
    const Scratch folder;
    const std::string level = folder.write("l.toml", first_shot);
    const auto fails_with = [](const std::vector<std::string>& arguments,
                               const std::string& message) {
        const ProgramResult result = run_kladfall(arguments);
        CHECK(result.status == 1);
        CHECK_THAT(result.err, has_text(message));
    };
    fails_with({"run", level, "--inputs", folder.write("s", "1 wait\nexpect won")},
               "s:2:1: expect won");
    fails_with({"run", level, "--inputs", folder.write("s", "1 jump")}, "s:1:3: 'jump'");
    fails_with({"run", folder.write("bad.toml", "map = 'P?E'")},
               "bad.toml:1:9: unknown map character");
    fails_with({"run", folder.path("none.toml")}, "none.toml: cannot read it");
    fails_with({"run", level, "--screenshot", folder.path("no/p.png")}, "p.png: cannot write it");
    fails_with({"check", folder.path()}, "bad.toml:1:9: ");
    fails_with({level}, "kladfall run");
    CHECK(run_kladfall({"check", level}).status == 0);
}

TEST_CASE("wrong usage gives status 2, and everything has --help") {
    using Arguments = std::vector<std::string>;
    for (const Arguments& arguments : {Arguments{"run"},
                                       {"check"},
                                       {"--frob"},
                                       {"run", "l", "--ticks", "-1"},
                                       {"run", "l", "--fps", "nan"},
                                       {"run", "l", "--seed", "-1"},
                                       {"run", "l", "--detail", "ultra"},
                                       {"bench", "nothing"},
                                       {"--json", "run", "l"}}) {
        CAPTURE(arguments);
        CHECK(run_kladfall(arguments).status == 2);
    }
    for (const Arguments& arguments :
         {Arguments{"--help"}, {"run", "--help"}, {"check", "--help"}, {"bench", "--help"}}) {
        const ProgramResult result = run_kladfall(arguments);
        CHECK(result.status == 0);
        CHECK_THAT(result.out, has_text("Usage"));
    }
}

TEST_CASE("a misspelt command is named, with the one that was meant") {
    const ProgramResult result = run_kladfall({"chek", "level.toml"});
    CHECK(result.status == 2);
    CHECK_THAT(result.err, has_text("'chek' is no command or file; did you mean 'check'?"));
}

TEST_CASE("convert keeps the file that it replaces") {
    const Scratch folder;
    const std::string from = folder.write("from.toml", "map = 'PE'");
    const std::string to = folder.write("to.toml", "map = 'P$E'");
    CHECK_THAT(run_kladfall({"convert", from, to}).err, has_text("to.toml.bak"));
    CHECK(run_kladfall({"convert", from, to}).status == 0);
    CHECK(folder.read("to.toml") == "map = 'PE'");
    CHECK(folder.read("to.toml.bak") == "map = 'P$E'");
}

TEST_CASE("check warns of a hint that names no action") {
    const Scratch folder;
    const ProgramResult result = run_kladfall(
        {"check", folder.write("l.toml", "hint = '{fire}, {fier}'\nmap = '''\nPE\n##'''")});
    CHECK(result.status == 0);
    CHECK_THAT(result.err, has_text("the hint's {fier} is no action; did you mean 'fire'?"));
    CHECK_THAT(result.err, !has_text("{fire}"));
}

TEST_CASE("no run writes over a file that it reads") {
    const Scratch folder;
    const std::string level = folder.write("l.toml", first_shot);
    CHECK(run_kladfall({"run", level, "--screenshot", level}).status == 2);
    CHECK(run_kladfall({level, "--record", level}).status == 2);
    CHECK(folder.read("l.toml") == first_shot);
}

} // namespace
} // namespace kladfall
