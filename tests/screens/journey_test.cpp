#include "screens/places.hpp"
#include "support/shipped.hpp"
#include "support/sitting.hpp"

namespace kladfall {
namespace {

/// The screens over the game's own campaign.
struct Traveller : Sitting {
    Traveller() {
        shell->close();
        installation.levels = installed().levels;
        start();
    }

    void win_by_script(const std::filesystem::path& level) const {
        shell->router().play_level({level, solution_of(level)});
        for (int tick = 0; tick < 9000 && !title().ends_with("(won)"); ++tick) {
            wait(1);
        }
    }

    [[nodiscard]] std::vector<ListedLevel> chapter(std::size_t place) const {
        return chapter_at(places.at(place), shell->library())->levels;
    }
};

TEST_CASE("a new player sees the opening, or skips it, and comes to the first level") {
    const Traveller player;
    player.choose(0);
    CHECK(player.title() == opening_pages[0].heading);
    if (GENERATE(false, true)) {
        player.hold(SDL_SCANCODE_ESCAPE);
    } else {
        for (const StoryPage& page : opening_pages) {
            CHECK(player.title() == page.heading);
            player.choose(0);
        }
    }
    CHECK(player.title() == player.chapter(0).at(0).title);
}

TEST_CASE("a chapter's monument leads past its side rooms, by its story and the map, to the next") {
    const Traveller player;
    player.win_by_script(installed().levels / places[0].monument);
    player.choose(0);
    CHECK(player.title() == places[0].farewell.heading);
    player.choose(0);
    CHECK(player.title() == "The way to the hoard");
    player.choose(0);
    CHECK(player.title() == places[1].chapter);
    player.choose(0);
    CHECK(player.title() == player.chapter(1).at(0).title);
}

TEST_CASE("gold opens a chapter's monument as a sandbox, and no level is locked") {
    const Traveller player;
    const std::vector<ListedLevel> levels = player.chapter(0);
    player.choose(1);
    player.hold(SDL_SCANCODE_DOWN);
    for (int medals = 0; medals < gold_medals_for_a_sandbox; ++medals) {
        player.choose(0);
        CHECK(player.title() == "The way to the hoard");
        player.shell->profile().add_result(levels.at(medals).identity, {{true, true, false}}, "");
    }
    player.choose(0);
    player.hold(SDL_SCANCODE_R, 5);
    CHECK(player.game().world.mode == Mode::sandbox);
    CHECK(player.game().level.title ==
          player.shell->library().find(installed().levels / places[0].monument)->title);

    player.shell->router().go_to_title();
    player.choose(1);
    player.hold(SDL_SCANCODE_LEFT);
    player.choose(0);
    player.choose(0);
    CHECK(player.title() == player.chapter(4).at(0).title);
}

TEST_CASE("every picture of the story is there, and every monument can be a sandbox") {
    for (const Place& place : places) {
        CHECK(read_picture(installed().assets / "images" / place.farewell.picture).value);
        CHECK(text_of(launch({.level = installed().levels / place.monument, .as_sandbox = true},
                             installed().catalog, {})
                          .diagnostics)
                  .empty());
    }
    for (const StoryPage& page : opening_pages) {
        CHECK(read_picture(installed().assets / "images" / page.picture).value);
    }
}

} // namespace
} // namespace kladfall
