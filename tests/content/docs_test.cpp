#include "base/files.hpp"
#include "content/level_reader.hpp"
#include "script/script.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/data_copy.hpp"

namespace kladfall {
namespace {

/// The code blocks of a page that are marked with this language.
std::vector<std::string> examples_in(const std::string& page, const std::string& language) {
    const std::string text =
        present(read_text_file(installed().assets.parent_path() / "docs" / page).value);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> examples;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        examples.push_back(text.substr(at, text.find("```", at) - at));
    }
    return examples;
}

TEST_CASE("every level in the designers' reference reads without a fault, and the first is won") {
    std::vector<std::string> levels = examples_in("levels.md", "toml");
    std::ranges::copy(examples_in("structures.md", "toml"), std::back_inserter(levels));
    REQUIRE(levels.size() >= 4);
    for (const std::string& level : levels) {
        CHECK(text_of(parse_level(level, "levels.md", installed().catalog).diagnostics).empty());
    }
    CHECK(std::ranges::count(levels[0], '\n') <= 10);
    TestGame game(present(parse_level(levels[0], "", installed().catalog).value),
                  installed().catalog, 0);
    game.play(examples_in("testing.md", "text").at(0));
    CHECK(game.won());
}

TEST_CASE("the material and the enemy in the map of the code work as it says") {
    const std::vector<std::string> examples = examples_in("../src/README.md", "toml");
    REQUIRE(examples.size() == 2);
    const DataCopy copy;
    copy.write("assets/data/materials.toml", copy.data("materials.toml") + examples[0]);
    copy.write("assets/data/actors.toml", copy.data("actors.toml") + examples[1]);
    const Parsed<Catalog> read = load_catalog(copy.assets());
    CHECK(text_of(read.diagnostics).empty());
    const Catalog catalog = present(read.value);

    const std::string level = "map = '''\nP...Z....E\n##########'''\n" + block_at(8, 0, 32, "ice");
    TestGame game(present(parse_level(level, "", catalog).value), catalog, 0);
    game.wait_until([&] { return game.hearts() < 3; });
    CHECK(game.named("wasp").size() == 1);
    CHECK(catalog.materials[game.block().fragment.material].name == "ice");
}

} // namespace
} // namespace kladfall
