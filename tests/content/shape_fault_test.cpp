#include "content/level_reader.hpp"
#include "support/arena.hpp"

namespace kladfall {
namespace {

Parsed<Level> level_with(std::string_view tables) {
    return parse_level(fmt::format("map = '''\n....\n....\nP_|E'''\n{}", tables), "l.toml",
                       installed().catalog);
}

TEST_CASE("a bad polygon, prop or link is an error with its line") {
    const auto [keys, fault] = GENERATE(table<std::string, std::string>({
        {"points = [[0, 0], [32, 32], [32, 0], [0, 32]]", "7:10: the outline crosses"},
        {"points = [[0, 0], [16, 0], [32, 0]]", "7:10: the outline encloses less"},
        {"points = [[0, 0], [0, 0], [0, 0]]", "7:10: the outline encloses less"},
        {"points = []", "7:10: "},
        {"points = [[-2000, 0], [2000, 0], [0, 32]]", "7:10: the outline is 4000x32 px"},
        {"points = [[0, 0], [1e30, 0], [0, 32]]", "l.toml:7:"},
        {"points = [[0, 0], [nan, 0], [0, 32]]", "l.toml:7:"},
        {"size = 16\npoints = [[0, 0], [9, 0], [0, 9]]", "7:8: 'points' gives the shape"},
        {"size = 16\nmaterial = 'keg'", "7:8: a prop has its own shape"},
        {"split = 'shard'", "did you mean 'shards'?"},
        {"[[link]]\nplates = [[0, 0]]\nshutters = [[2, 2]]", "8:10: there is no plate at [0, 0]"},
    }));
    const Parsed<Level> level = level_with("[[block]]\nat = [0, 0]\n" + keys);
    CAPTURE(keys);
    CHECK_FALSE(level.value);
    CHECK_THAT(text_of(level.diagnostics), has_text(fault));
}

TEST_CASE("a polygon may go round either way, and close its ring") {
    const auto area_of = [](const std::string& points) {
        const Level level = present(level_with("[[block]]\nat = [0, 0]\npoints = " + points).value);
        return area(level.blocks.at(0).outline);
    };
    CHECK(area_of("[[0, 0], [40, 0], [0, 40]]") == 800);
    CHECK(area_of("[[0, 0], [0, 40], [40, 0], [0, 0]]") == 800);
}

TEST_CASE("an unknown pattern is a warning with its line") {
    const Parsed<Level> level = level_with("[[block]]\nat = [0, 0]\npattern = 'glas'");
    CHECK(level.value);
    CHECK_THAT(text_of(level.diagnostics),
               has_text("l.toml:7:11: warning: unknown pattern 'glas'"));
}

} // namespace
} // namespace kladfall
