#include "run/deadline.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play_screen.hpp"
#include "screens/router.hpp"
#include "script/expectation.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>

namespace kladfall {

void PlayScreen::open_over(const std::string& state, std::function<Menu::Content()> compose) {
    const auto shortcut = [this](const Gesture& gesture) {
        return gesture.presses(Action::restart) && (restart(), true);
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

void PlayScreen::open_pause() {
    open_over("paused", [this] {
        const auto resume = [this] { ui_.stack.pop(); };
        const Prompts prompts = ui_.prompts(seating());
        Menu::Content content{.heading = "Paused",
                              .paragraphs = {prompts.filled_in(attempt_->game.level.hint)},
                              .width = 540,
                              .items = exit_items("Restart"),
                              .keys = prompts.overview(),
                              .cancel = resume};
        content.items.insert(content.items.begin() + 1,
                             {"Settings", [this] { router_.open_settings(); }});
        if (!in_sandbox()) {
            content.items.insert(
                content.items.begin() + 1,
                {route_.wins ? "Hide the way" : "Show the way", [this] { toggle_route(); }});
        }
        if (route_.wins) {
            content.items.insert(content.items.begin() + 2,
                                 {"Watch the solution", [this] {
                                      Scenario scenario = attempt_->scenario;
                                      route_script_.record.apply_to(scenario);
                                      Attempt run(std::move(scenario), {}, route_script_);
                                      while (const std::optional<Inputs> inputs =
                                                 run.player.next(run.game.world)) {
                                          run.skip(*inputs);
                                      }
                                      watch_run(run);
                                  }});
        }
        content.items.insert(content.items.begin(), {"Resume", resume});
        return content;
    });
}

Menu::Content PlayScreen::victory_menu() {
    Menu::Content content{
        .heading = "Level complete",
        .figure_height = 132,
        .figure = [this](const Page& page,
                         Rect box) { draw_results(page, box, attempt_->game, earned_.medals); },
        .width = 520,
        .items = exit_items("Play it again")};
    const std::optional<Tick> best =
        play_.profile.progress_in(play_.library.key_of(launch_.level)).best;
    if (world().tampered) {
        content.paragraphs.emplace_back("The console changed this run, so it earns no record.");
    } else if (!earned_.medals.finished) {
        content.paragraphs.emplace_back("This run earns no record.");
    } else if (new_best_ || best) {
        content.paragraphs.push_back(
            new_best_ ? "Your best time yet!"
                      : fmt::format("Your best is {}", stopwatch_text(best.value_or(0))));
    }
    const std::vector<ListedLevel> campaign = play_.library.campaign();
    const ListedLevel* listed = play_.library.find(launch_.level);
    if (const ListedLevel* next = play_.library.after(launch_.level)) {
        content.items.insert(
            content.items.begin(),
            {"Next: " + next->title, [this, file = next->file] { router_.play_level({file}); }});
    } else if (listed != nullptr && !campaign.empty() && listed->file == campaign.back().file) {
        content.items.insert(content.items.begin(),
                             {"Into the daylight", [this] { router_.show_ending(); }});
    }
    return content;
}

void PlayScreen::open_result() {
    save_run();
    if (earned_.medals.finished) {
        ui_.play("medal");
    }
    open_over(std::string(outcome_name(world().outcome)), [this] {
        Menu::Content content = world().outcome == Outcome::won
                                    ? victory_menu()
                                    : Menu::Content{.heading = "Out of lives",
                                                    .heading_colour = ink::alarm,
                                                    .items = exit_items("Try again")};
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
            read_replay(own_script(run.replay_text()), files.catalog, files.assets).value) {
        router_.watch_replay(std::move(*replay));
    }
}

void PlayScreen::toggle_route() {
    ui_.stack.pop();
    if (std::exchange(route_, {}).wins) {
        return;
    }
    route_script_ = load_script(solution_of(launch_.level)).value.value_or(Script{});
    if (RouteTrace stored = trace_route(attempt_->scenario, route_script_); stored.wins) {
        route_ = std::move(stored);
    } else {
        solver_.emplace(attempt_->scenario);
        solver_ticks_ = 0;
        ui_.notices.announce("Looking for a way…");
    }
}

void PlayScreen::search_route() {
    constexpr int patience = 30 * ticks_per_second;
    if (solver_) {
        ++solver_ticks_;
        const Solver::Verdict verdict = solve_for_a_frame(*solver_);
        if (verdict == Solver::Verdict::solved) {
            route_script_ = own_script(solver_->script());
            route_ = trace_route(attempt_->scenario, route_script_);
        }
        if (verdict != Solver::Verdict::searching || solver_ticks_ > patience) {
            ui_.notices.announce(route_.wins ? "Follow the dots, from blue to gold"
                                             : "No way was found");
            solver_.reset();
        }
    }
}

} // namespace kladfall
