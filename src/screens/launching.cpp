#include "screens/menu_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/routes.hpp"
#include <random>

namespace kladfall {
namespace {

/// The empty stage behind a level's faults. The save that mends them starts the level.
class BrokenLevelScreen : public Screen {
public:
    BrokenLevelScreen(Shell& shell, Launch what) : shell_(&shell), what_(std::move(what)) {}

    void handle(const Gesture& /*gesture*/) override {}
    void draw(const Canvas& /*canvas*/) override {}
    [[nodiscard]] std::string title() const override { return what_.level.filename().string(); }
    [[nodiscard]] std::filesystem::path watched() const override { return what_.level; }
    ReloadPlan plan_reload(const Catalog& /*next*/) override {
        return {[shell = shell_, what = what_] { play_level(*shell, what); }};
    }

private:
    Shell* shell_;
    Launch what_;
};

void show_faults(Shell& shell, const Launch& what, const std::vector<Diagnostic>& faults) {
    shell.set_stage(std::make_unique<BrokenLevelScreen>(shell, what));
    shell.last_run.reset();
    shell.last_run_faulty = true;
    const auto again = [&shell, what] { play_level(shell, what); };
    const auto back = [&shell] { go_to_title(shell); };
    Menu::Content content{.heading = "This level cannot be played",
                          .heading_colour = ink::alarm,
                          .from_left = true,
                          .width = 1000,
                          .items = {{"Read it again", again},
                                    {"Main menu", back},
                                    {"Quit", [&shell] { shell.quit(); }}},
                          .cancel = back};
    for (const Diagnostic& fault : faults) {
        content.paragraphs.push_back(to_string(fault));
    }
    const auto shortcut = [again](const Gesture& gesture) {
        return gesture.presses(Action::restart) && (again(), true);
    };
    open_menu(
        shell, what.level.filename().string() + " (has faults)", [content] { return content; },
        shortcut);
}

} // namespace

void play_level(Shell& shell, const Launch& what) {
    Launch now = what;
    if (what.inputs.empty()) {
        now.seed = shell.fixed_seed.value_or(std::random_device{}());
        now.players = shell.settings().players == Seating::two_runners ? 2 : 1;
    }
    const auto loaded = launch(now, shell.installation->catalog, shell.effects);
    if (!loaded.value) {
        print(loaded.diagnostics);
        show_faults(shell, what, loaded.diagnostics);
        return;
    }
    shell.close(); // first, so that the run that is left can be the next one's ghost
    shell.set_stage(std::make_unique<PlayScreen>(shell, *loaded.value, what));
    shell.warn(loaded.diagnostics);
}

void try_out(Shell& shell, Scenario scenario, WayBack way_back) {
    shell.set_stage(std::make_unique<PlayScreen>(
        shell, std::make_shared<Attempt>(std::move(scenario), shell.effects), Launch{},
        std::move(way_back)));
}

void take_over(Shell& shell, std::shared_ptr<Attempt> attempt) {
    const ListedLevel* listed =
        shell.library.find_edition(edition_of(attempt->scenario.source.text));
    const bool same_rules = !attempt->scenario.replay_catalog;
    attempt->player = ScriptPlayer({});
    attempt->just_rewound = attempt->game.world.tick > 0; // so it earns no time medal
    shell.set_stage(std::make_unique<PlayScreen>(
        shell, std::move(attempt), Launch{listed != nullptr && same_rules ? listed->file : ""}));
}

} // namespace kladfall
