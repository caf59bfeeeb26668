#include "run/script_tests.hpp"
#include "screens/places.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace kladfall {
namespace {

Level level_of(const ListedLevel& listed) {
    return present(Scenario::from_file(listed.file, installed().catalog).value).level;
}

TEST_CASE("the main path has about 40 levels, with GBot in two of every three") {
    const std::vector<ListedLevel> path = Library(installed(), {}).main_path();
    const auto with_gbot = std::ranges::count_if(
        path, [](const ListedLevel& one) { return level_of(one).gbot.has_value(); });
    CHECK((path.size() >= 38 && path.size() <= 44));
    CHECK(3 * with_gbot >= 2 * std::ssize(path));
}

TEST_CASE("each chapter has a look of its own, and five more levels need two players") {
    std::map<Theme, std::set<std::string>> chapters_by_look;
    int for_two = 0;
    int with_both = 0;
    for (const Shipped& one : shipped()) {
        if (one.needs_two()) {
            for_two += one.needs("partner") ? 1 : 0;
        } else {
            chapters_by_look[one.level().theme].insert(one.level().chapter);
            with_both += one.needs("bricks") && one.needs("blocks") ? 1 : 0;
        }
    }
    CHECK(for_two == 5);
    CHECK(with_both >= 20);
    CHECK(chapters_by_look.size() == places.size());
    for (const auto& look : chapters_by_look) {
        CHECK(look.second.size() == 1);
    }
}

TEST_CASE("each place has a monument with two ways, whose solution leaves 2,000 pieces") {
    const Place place = GENERATE(from_range(places));
    CAPTURE(place.monument);
    const Shipped one{
        installed().levels / place.monument,
        present(
            Scenario::from_file(installed().levels / place.monument, installed().catalog).value)};
    CHECK(one.level().chapter == place.chapter);
    const auto state = nlohmann::json::parse(
        run_kladfall({"run", one.file, "--inputs", solution_of(one.file), "--json"}).out);
    CHECK(state["destructions"] >= 150);
    CHECK(state["pieces"] >= 2000);

    const auto is_a_way = [&](const std::filesystem::path& script) {
        return !script.string().ends_with(".gold.inputs") &&
               trace_route(one.scenario, present(load_script(script).value)).wins;
    };
    CHECK(std::ranges::count_if(scripts_beside(one.file), is_a_way) >= 2);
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
