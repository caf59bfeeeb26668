#include "content/level_reader.hpp"
#include "solver/review.hpp"
#include "support/catch.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

/// Its first table starts on line 10.
std::string in_a_room(std::string_view tables) {
    return "map = '''\n" + room(10, 6, "P........E") + "'''\n" + std::string(tables);
}

TEST_CASE("a mistake in a structure's keys is named, with its line") {
    const auto [tables, message] = GENERATE(table<std::string, std::string>({
        {"[[joint]]\nkind = 'spring'\nat = [1, 1]", "l.toml:11:8: unknown kind 'spring'"},
        {"[[joint]]\nkind = 'rope'\nat = [1, 1]", "l.toml:10:1: "},
        {joint_at("rope", 1, 1, "to = [1, 1]"), "13:6: the two ends are in one place"},
        {joint_at("rope", 1, 1, "to = [5, 1]\nlength = 2"), "14:10: the ends are 4.00 cells apart"},
        {joint_at("rope", 1, 1, "to = [5, 1]\nmotor = 'always'"),
         "only a hinge or a slider has a motor"},
        {joint_at("hinge", 1, 1, "link = 'lift'"), "no link has the name 'lift'"},
        {joint_at("hinge", 1, 1, "motor = 'back_and_forth'"), "needs its ends"},
        {joint_at("hinge", 1, 1, "speed = 3"), "the joint has no 'motor'"},
        {joint_at("hinge", 99, 1), "l.toml:12:"},
        {"[[block]]\nat = [2, 2]\nsize = [40, 64]\ngrid = 32", "'grid' needs a rectangle"},
        {"[[block]]\nat = [2, 2]\nmaterial = 'keg'\nbond = 'a'", "a prop is one piece"},
        {"[[block]]\nat = [2, 2]\npicture = '../../secret.png'", "must be in the level's folder"},
        {"[[block]]\nat = [2, 2]\nsize = 16\nprecious = true", "a precious block must bear"},
        {"[[mount]]\nactor = 'lazer_turret'\nat = [2, 2]", "did you mean 'laser_turret'"},
        {"[[find]]\nkind = 'gem'\nat = [2, 2]", "unknown kind 'gem'"},
    }));
    const Parsed<Level> read = parse_level(in_a_room(tables), "l.toml", installed().catalog);
    CHECK_FALSE(read.value);
    CHECK_THAT(text_of(read.diagnostics), has_text(message));
}

std::string review_of(const std::string& tables) {
    const Source source{"l.toml", in_a_room(tables)};
    const Scenario scenario = present(Scenario::from_text(source, installed().catalog).value);
    return text_of(review_level(scenario, draft_of(source.text)));
}

TEST_CASE("the check warns of what is wrongly built") {
    const auto [tables, warning] = GENERATE(table<std::string, std::string>({
        {joint_at("hinge", 3, 2), "the joint at [3, 2] holds nothing"},
        {block_at(3, 4, 64) + joint_at("rope", 3.2F, 5, "to = [4.8, 5]"), "holds nothing"},
        {block_at(3, 2, 64, "metal") + joint_at("rope", 4, 2.1F, "to = [4, 0]\nstrength = 50"),
         "gives way on load"},
        {tiles_at({2, 4}, {2, 2}) + tiles_at({5, 4}, {2, 2}),
         "the block at [5, 4] shares no edge with the rest of its bond"},
        {tiles_at({2, 0}, {4, 2}), "the block at [2, 0] falls apart on load"},
        {"[[block]]\nat = [4, 5]\npoints = [[0, 32], [24, 0], [48, 32]]\n[[block]]\nat = [1.75, "
         "4.5]\nsize = [192, 16]\nmaterial = 'metal'",
         "the block at [4, 5] is too small to bear what rests on it"},
        {"[[find]]\nkind = 'gold'\nat = [3, 3]", "is in no bearing block"},
        {"[[mount]]\nactor = 'heart'\nat = [3, 3]", "has no bearing block to ride"},
    }));
    const std::string review = review_of(tables);
    CAPTURE(review);
    CHECK_THAT(review, has_text(warning));
    CHECK(std::ranges::count(review, '\n') == 1);
}

TEST_CASE("the check has nothing against a sound machine") {
    CHECK(review_of(block_at(3, 4, 64, "stone", "anchored = true") +
                    "[[block]]\nat = [2, 4]\nsize = [128, 16]\n" + joint_at("hinge", 4, 4.25F))
              .empty());
}

} // namespace
} // namespace kladfall
