#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include <map>
#include <set>

namespace kladfall {
namespace {

TEST_CASE(
    "the campaign is five chapters of eight levels, each with its own look, and five for two") {
    std::map<std::string, int> lengths;
    std::map<Theme, std::set<std::string>> chapters_by_look;
    int for_two = 0;
    int with_both = 0;
    for (const Shipped& one : shipped()) {
        if (one.needs_two()) {
            for_two += one.needs("partner") ? 1 : 0;
        } else {
            ++lengths[one.level().chapter];
            chapters_by_look[one.level().theme].insert(one.level().chapter);
            with_both += one.needs("bricks") && one.needs("blocks") ? 1 : 0;
        }
    }
    CHECK(for_two == 5);
    CHECK(with_both >= 20);
    CHECK(lengths.size() == 5);
    for (const auto& chapter : lengths) {
        CHECK(chapter.second == 8);
    }
    for (const auto& look : chapters_by_look) {
        CHECK(look.second.size() == 1);
    }
}

TEST_CASE("every shipped level reads without a warning, and has a title and a hint of its own") {
    std::set<std::string> texts;
    for (const Shipped& one : shipped(std::nullopt)) {
        CAPTURE(one.name());
        CHECK(text_of(load_level(one.file, installed().catalog).diagnostics).empty());
        for (const std::string& text : {one.level().title, one.level().hint}) {
            CHECK_FALSE(text.empty());
            CHECK(texts.insert(text).second);
        }
    }
}

TEST_CASE("all the levels but a few lessons are full arenas") {
    std::vector<std::string> small;
    for (const Shipped& one : shipped()) {
        if (one.level().tiles.width() < 32 || one.level().tiles.height() < 22) {
            small.push_back(one.name());
        }
    }
    CHECK(small == std::vector<std::string>{"01-the-way-down", "02-brick-by-brick"});
}

TEST_CASE("nothing in a sandbox breaks or dies before the player has touched it") {
    const Shipped one = GENERATE(from_range(shipped(Mode::sandbox)));
    CAPTURE(one.name());
    TestGame game(one.level(), installed().catalog, 0);
    game.play("600 wait");
    CHECK(game.seen<event::Destroyed>().empty());
    CHECK(game.seen<event::ActorDied>().empty());
}

} // namespace
} // namespace kladfall
