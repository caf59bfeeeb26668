#include "support/catch.hpp"
#include "support/editor_window.hpp"

namespace kladfall {
namespace {

constexpr std::string_view gappy_level = "map = '''\nP......E\n#......#'''\n";
constexpr Pixels play_button{473, 18};
constexpr Pixels discard_button{550, 382};

enum class Leaving : std::uint8_t { ask, play, come_back, reload_data, answer };

/// Edits a level, and then does these in turn until the editor is left.
struct Departure {
    EditorWindow& editor;
    bool by_closing_the_window = false;
    bool discards = false;

    [[nodiscard]] bool asking() const { return editor.title() == "mine.toml* (save first?)"; }
    [[nodiscard]] bool left() const {
        return editor.title() == "Main menu" || editor.shell->ui().stack.quitting();
    }

    void perform(Leaving step) const {
        const bool testing = editor.title().ends_with("(test)");
        if (step == Leaving::ask && by_closing_the_window) {
            editor.shell->handle({.type = SDL_QUIT});
        } else if (step == Leaving::ask) {
            editor.hold(SDL_SCANCODE_ESCAPE);
        } else if (step == Leaving::play && !testing) {
            editor.click_widget(play_button);
            editor.wait(1);
            REQUIRE(editor.title().ends_with("(test)"));
        } else if (step == Leaving::come_back) {
            editor.hold(SDL_SCANCODE_F2);
        } else if (step == Leaving::reload_data) {
            editor.shell->ui().stack.stage().plan_reload(editor.installation.catalog).resume();
        } else if (step == Leaving::answer && asking()) {
            discards ? editor.click_widget(discard_button) : editor.hold(SDL_SCANCODE_RETURN);
            editor.wait(1);
            REQUIRE(left());
        }
        editor.wait(1);
    }

    void run(std::span<const Leaving> steps) const {
        editor.edit(gappy_level);
        editor.click({430, 360});
        REQUIRE(editor.title() == "mine.toml* (editor)");
        for (const Leaving step : steps) {
            if (!left()) {
                perform(step);
            }
        }
    }
};

TEST_CASE("edit, Esc, Play, F2 and Save leaves the editor with the level saved") {
    EditorWindow editor;
    using enum Leaving;
    Departure{editor}.run(std::array{ask, play, come_back, answer});
    CHECK(editor.title() == "Main menu");
    CHECK_THAT(editor.folder.read("mine.toml"), has_text("##.....#"));
}

TEST_CASE("the editor can be left in every order, and only Discard loses work") {
    EditorWindow editor;
    const Departure departure{editor, GENERATE(false, true), GENERATE(false, true)};
    using enum Leaving;
    std::array steps{ask, play, come_back, reload_data, answer};
    int departures = 0;
    do {
        CAPTURE(steps, departure.by_closing_the_window, departure.discards);
        departure.run(steps);
        const bool saved = editor.folder.read("mine.toml") != gappy_level;
        REQUIRE(saved == (departure.left() && !departure.discards));
        departures += departure.left() ? 1 : 0;
    } while (std::ranges::next_permutation(steps).found);
    CHECK(departures >= 20);
}

} // namespace
} // namespace kladfall
