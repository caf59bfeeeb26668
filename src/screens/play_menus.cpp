#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/places.hpp"
#include "screens/play_screen.hpp"
#include "screens/router.hpp"
#include "script/expectation.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>

namespace kladfall {

void PlayScreen::open_over(const std::string& state, std::function<Menu::Content()> compose) {
    const auto shortcut = [this](const Gesture& gesture) {
        if (gesture.presses(Action::restart)) {
            restart();
            return true;
        }
        if (gesture.signal && gesture.presses(Action::rewind) && world().outcome != Outcome::won) {
            ui_.stack.pop();
            play_.controls.handle(*gesture.signal);
            return true;
        }
        return false;
    };
    open_menu(ui_, fmt::format("{} ({})", title(), state), std::move(compose), shortcut);
}

std::vector<MenuItem> PlayScreen::exit_items(const std::string& restart_label) {
    return {{restart_label, [this] { restart(); }},
            {"Choose a level",
             [this] { router_.open_level_select(LevelGroup::Kind::chapter, launch_.level); }},
            {"Main menu", [this] { router_.go_to_title(); }},
            {"Quit", [this] { ui_.stack.quit(); }}};
}

/// The next step of help, and what goes with the last one.
std::vector<MenuItem> PlayScreen::help_items() {
    Guide& guide = play_.guide;
    const auto show = [this] {
        play_.guide.show_the_way(attempt_->scenario, launch_.level, ui_.notices);
        ui_.stack.pop();
        waiting_ = launch_.inputs.empty(); // so that the way can be read in peace
    };
    const auto hide = [this] {
        play_.guide.hide_the_way();
        ui_.stack.pop();
    };
    if (in_sandbox()) {
        return {};
    }
    if (guide.route().wins) {
        return {{"Hide the way", hide}, {"Watch the solution", [this] { watch_the_solution(); }}};
    }
    if (guide.has_a_nudge_left(attempt_->game.level)) {
        return {{"Give me a nudge", [&guide] { guide.nudge(); }}};
    }
    return {{"Show the way", show}};
}

void PlayScreen::open_pause() {
    open_over("paused", [this] {
        const auto resume = [this] { ui_.stack.pop(); };
        const Prompts prompts = ui_.prompts(seating());
        Menu::Content content{.heading = "Paused",
                              .paragraphs = play_.guide.advice(attempt_->game.level, prompts),
                              .in_sidebar = true,
                              .items = exit_items("Restart"),
                              .keys = prompts.overview(),
                              .cancel = resume};
        std::vector<MenuItem> more = help_items();
        more.push_back({"Settings", [this] { router_.open_settings(); }});
        content.items.insert(content.items.begin() + 1, more.begin(), more.end());
        content.items.insert(content.items.begin(), {"Resume", resume});
        const Rect arena = world().arena.bounds();
        const Viewport view = Viewport::fit_beside_the_sidebar(ui_.metrics.size, arena, {});
        if (!view.view.grown(1).contains(arena.max)) {
            content.keys.insert(content.keys.begin(),
                                {prompts.directions(Action::gbot_left), "or drag: look about"});
        }
        return content;
    });
}

Menu::Content PlayScreen::defeat_menu() {
    const auto undo = [this] {
        rewinder_.undo_the_last_death(*attempt_);
        after_rewind();
        waiting_ = true;
        ui_.stack.pop();
    };
    Menu::Content content{.heading = defeat_heading(world()),
                          .heading_colour = ink::alarm,
                          .items = exit_items("Try again"),
                          .keys = {{ui_.prompts().name(Action::rewind), "hold to rewind"}}};
    content.items.insert(content.items.end() - 3,
                         {world().precious_lost ? "Undo that" : "Undo that death", undo});
    return content;
}

Menu::Content PlayScreen::victory_menu() {
    Menu::Content content{
        .heading = "Level complete",
        .figure_height = 132,
        .figure = [this](const Page& page,
                         Rect box) { draw_results(page, box, attempt_->game, earned_.medals); },
        .width = 520,
        .items = exit_items("Play it again")};
    const std::optional<Tick> best = play_.profile.progress_in(attempt_->scenario.play).best;
    if (world().tampered) {
        content.paragraphs.emplace_back("The console changed this run, so it earns no record.");
    } else if (earned_.skipped) {
        content.paragraphs.emplace_back(
            "The solution played part of this run, so it earns no medal. The level counts as "
            "skipped until you finish it yourself.");
    } else if (!earned_.medals.finished) {
        content.paragraphs.emplace_back("This run earns no record.");
    } else if (new_best_ || best) {
        content.paragraphs.push_back(
            new_best_ ? "Your best time yet!"
                      : fmt::format("Your best is {}", stopwatch_text(best.value_or(0))));
    }
    if (const std::optional<std::size_t> place =
            earned_.medals.all_gold ? place_of(launch_.level, play_.library) : std::nullopt) {
        const int medals =
            gold_medals_in(chapter_at(places.at(*place), play_.library)->levels, play_.profile);
        if (medals <= gold_medals_for_a_sandbox) {
            content.paragraphs.push_back(
                medals < gold_medals_for_a_sandbox
                    ? fmt::format("All the gold in {} more here opens a sandbox.",
                                  gold_medals_for_a_sandbox - medals)
                    : "This chapter's sandbox is open, on the map.");
        }
    }
    if (std::optional<MenuItem> onward = way_onward()) {
        content.items.insert(content.items.begin(), std::move(*onward));
    }
    return content;
}

std::optional<MenuItem> PlayScreen::way_onward() const {
    const Library& library = play_.library;
    const std::vector<ListedLevel> path = library.main_path();
    const ListedLevel* listed = library.find(launch_.level);
    const ListedLevel* next = library.after(launch_.level);
    if (next == nullptr) {
        const bool last = listed != nullptr && !path.empty() && listed->file == path.back().file;
        return last
                   ? std::optional(MenuItem{"Into the daylight", [this] { router_.show_ending(); }})
                   : std::nullopt;
    }
    const std::optional<std::size_t> place = place_of(launch_.level, library);
    if (place && place_of(next->file, library) == *place + 1) {
        return MenuItem{"Onward", [this, left = *place] { router_.show_farewell(left); }};
    }
    return MenuItem{"Next: " + next->title,
                    [this, file = next->file] { router_.play_level({file}); }};
}

void PlayScreen::open_result() {
    save_run();
    if (earned_.medals.finished) {
        ui_.play("medal");
    }
    open_over(std::string(outcome_name(world().outcome)), [this] {
        Menu::Content content = world().outcome == Outcome::won ? victory_menu() : defeat_menu();
        content.items.insert(content.items.end() - 3,
                             {"Watch the replay", [this] { watch_run(*attempt_); }});

        content.cancel = [this] {
            router_.open_level_select(LevelGroup::Kind::chapter, launch_.level);
        };
        return content;
    });
}

void PlayScreen::watch_run(const Attempt& run) const {
    const Installation& files = play_.library.installation();
    if (auto replay =
            read_replay(own_script(run.replay_text()), files.catalog, run.scenario.source.file)
                .value) {
        router_.watch_replay(*replay);
    }
}

void PlayScreen::watch_the_solution() const {
    const Script& solution = play_.guide.solution();
    Scenario scenario = attempt_->scenario;
    solution.record.apply_to(scenario);
    scenario.assisted = true;
    Attempt run(std::move(scenario), {}, solution);
    while (const std::optional<Inputs> inputs = run.player.next(run.game.world)) {
        run.skip(*inputs);
    }
    watch_run(run);
}

} // namespace kladfall
