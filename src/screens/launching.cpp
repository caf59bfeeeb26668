#include "screens/menu_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/router.hpp"
#include <random>

namespace kladfall {
namespace {

/// The empty stage behind a level's faults. The save that mends them starts the level.
class BrokenLevelScreen : public Screen {
public:
    BrokenLevelScreen(Router& router, Launch what) : router_(router), what_(std::move(what)) {}

    void handle(const Gesture& /*gesture*/) override {}
    void draw(const Canvas& /*canvas*/) override {}
    [[nodiscard]] std::string title() const override { return what_.level.filename().string(); }
    [[nodiscard]] std::filesystem::path watched() const override { return what_.level; }
    ReloadPlan plan_reload(const Catalog& /*next*/) override {
        return {[&router = router_, what = what_] { router.play_level(what); }};
    }

private:
    Router& router_;
    Launch what_;
};

} // namespace

void Router::show_faults(const Launch& what, const std::vector<Diagnostic>& faults) {
    ui_.stack.set_stage(std::make_unique<BrokenLevelScreen>(*this, what));
    play_.last_run.reset();
    play_.last_run_faulty = true;
    const auto again = [this, what] { play_level(what); };
    const auto back = [this] { go_to_title(); };
    Menu::Content content{.heading = "This level cannot be played",
                          .heading_colour = ink::alarm,
                          .from_left = true,
                          .width = 1000,
                          .items = {{"Read it again", again},
                                    {"Main menu", back},
                                    {"Quit", [this] { ui_.stack.quit(); }}},
                          .cancel = back};
    for (const Diagnostic& fault : faults) {
        content.paragraphs.push_back(to_string(fault));
    }
    const auto shortcut = [again](const Gesture& gesture) {
        return gesture.presses(Action::restart) && (again(), true);
    };
    open_menu(
        ui_, what.level.filename().string() + " (has faults)", [content] { return content; },
        shortcut);
}

void Router::play_level(const Launch& what) {
    library_.include_pack_of(what.level);
    Launch now = what;
    if (what.inputs.empty()) {
        now.seed = fixed_seed.value_or(std::random_device{}());
        now.players = profile_.settings().players == Seating::two_runners ? 2 : 1;
    }
    const auto loaded = launch(now, library_.installation().catalog, play_.effects);
    if (!loaded.value) {
        print(loaded.diagnostics);
        show_faults(what, loaded.diagnostics);
        return;
    }
    ui_.stack.close(); // first, so that the run that is left can be the next one's ghost
    ui_.stack.set_stage(std::make_unique<PlayScreen>(ui_, *this, play_, *loaded.value, what));
    ui_.warn(loaded.diagnostics);
}

void Router::test_play(Scenario scenario, ReturnToEditor to_editor) {
    ui_.stack.set_stage(std::make_unique<PlayScreen>(
        ui_, *this, play_, std::make_shared<Attempt>(std::move(scenario), play_.effects), Launch{},
        std::move(to_editor)));
}

void Router::take_over(std::shared_ptr<Attempt> attempt, History history) {
    const ListedLevel* listed = library_.find_play(attempt->scenario.play);
    ui_.stack.set_stage(std::make_unique<PlayScreen>(ui_, *this, play_, std::move(attempt),
                                                     Launch{listed != nullptr ? listed->file : ""},
                                                     ReturnToEditor{}, std::move(history)));
}

} // namespace kladfall
