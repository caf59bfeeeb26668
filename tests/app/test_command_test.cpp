#include "support/catch.hpp"
#include "support/program.hpp"
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace kladfall {
namespace {

constexpr std::string_view errand = "par = 5\nmap = '''\n$.PR..E#X\n#########'''\n";

TEST_CASE("test plays each script, and says what a failed expect found, as text, JSON and JUnit") {
    const Scratch folder;
    folder.write("a<b>&.toml", errand);
    folder.write("a<b>&.inputs", "goto 6 0; expect won; expect time 2; expect hearts 3");
    folder.write("a<b>&.gold.inputs", "expect enemies 1; expect battery 100\nexpect gold >= 1");
    const ProgramResult result =
        run_kladfall({"test", folder.path(), "--json", "--junit", folder.path("out.xml")});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has_text("gold.inputs:2:1: ") && has_text("the runner has 0 gold"));

    const nlohmann::json listing = nlohmann::json::parse(result.out);
    CHECK((listing["passed"] == 1 && listing["failed"] == 1));
    CHECK(listing["scripts"][1]["failure"]["line"] == 2);

    pugi::xml_document junit;
    REQUIRE(junit.load_file(folder.path("out.xml").c_str()));
    CHECK(junit.select_nodes("//testcase").size() == 2);
    CHECK(junit.select_node("//testcase[failure]").node().attribute("classname").value() ==
          folder.path("a<b>&.toml"));
}

TEST_CASE("each new kind of expect fails with what it found") {
    const auto [step, found] =
        GENERATE(table<std::string, std::string>({{"90 wait; expect time 1", "the time is 1.5 s"},
                                                  {"expect hearts < 3", "3 hearts"},
                                                  {"expect enemies 0", "1"},
                                                  {"expect battery < 50", "at 100%"}}));
    const Scratch folder;
    folder.write("a.inputs", step);
    const ProgramResult result = run_kladfall({"test", folder.write("a.toml", errand)});
    CHECK(result.status == 1);
    CHECK_THAT(result.out, has_text("FAIL") && has_text(found));
}

TEST_CASE("a solution that loses, and having no script, fail test and a strict check") {
    const Scratch folder;
    const std::string level = folder.write("a.toml", "map = '''\nP...E\n#####'''");
    CHECK(run_kladfall({"test", level}).status == 1);
    folder.write("a.inputs", "5 right");
    CHECK(run_kladfall({"test", level}).status == 1);
    CHECK(run_kladfall({"check", level}).status == 0);
    CHECK(run_kladfall({"check", level, "--strict"}).status == 1);
}

TEST_CASE("a thorough test demands par, all the gold, and a win for one who hesitates") {
    const Scratch folder;
    const std::string level = folder.write("a.toml", errand);
    const auto verdict = [&] { return run_kladfall({"test", level, "--thorough"}); };
    folder.write("a.inputs", "goto 6 0");
    CHECK_THAT(verdict().out, has_text("it takes 0 of the 1 gold"));
    folder.write("a.gold.inputs", "goto 0 0; goto 6 0");
    CHECK(verdict().status == 0);
    folder.write("a.inputs", "300 wait; goto 6 0");
    CHECK_THAT(verdict().out, has_text("par is 5 s"));
    folder.write("a.inputs", "1 right; expect time 0.02; goto 6 0");
    CHECK_THAT(verdict().out, has_text("(hesitation 1): " + folder.path("a.inputs") + ":1:"));
}

TEST_CASE("check finds a pack's missing and ill-sized pictures and sounds, in its JSON too") {
    const Scratch folder;
    folder.write("pack.toml", "name = 'A'");
    folder.write("a.toml", "map = '''\nP..E\n####'''");
    folder.write("data/materials.toml",
                 "[[material]]\nname = 'ice'\ndensity = 20\nenergy_threshold = 900\n"
                 "texture = 'icon.png'\nwear = 'absent.png'\nhit_sound = 'absent'");
    const ProgramResult result = run_kladfall({"check", folder.path(), "--strict", "--json"});
    CHECK(result.status == 1);
    std::vector<int> lines;
    const nlohmann::json report = nlohmann::json::parse(result.out);
    for (const nlohmann::json& diagnostic : report["diagnostics"]) {
        lines.push_back(diagnostic["line"]);
    }
    CHECK(lines == std::vector{5, 6, 7});
}

} // namespace
} // namespace kladfall
