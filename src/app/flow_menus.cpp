#include "app/flow.hpp"
#include "ui/hud.hpp"

#include <fmt/core.h>

namespace kladfall {

void Flow::show(Screen screen, Menu::Content content, int selected) {
    screen_ = screen;
    content.keys.insert(content.keys.begin(), {"Enter or click", "choose"});
    menu_.emplace(std::move(content), selected);
}

std::vector<MenuItem> Flow::ways_out(const std::string& restart_label) {
    return {{restart_label, [this] { start(options_.level); }},
            {"Choose a level", [this] { show_levels(); }},
            {"Quit", [this] { quitting_ = true; }}};
}

void Flow::show_levels() {
    Menu::Content content;
    for (const ListedLevel& level : levels_) {
        content.items.push_back({level.sandbox
                                     ? level.title
                                     : fmt::format("{}. {}", content.items.size() + 1, level.title),
                                 [this, file = level.file] { start(file); }});
    }
    content.items.push_back({"Quit", [this] { quitting_ = true; }});
    const std::size_t present = listed_index();
    show(Screen::levels, std::move(content),
         present < levels_.size() ? static_cast<int>(present) : 0);
}

void Flow::show_pause() {
    const auto back = [this, was = screen_] {
        resume();
        screen_ = was;
    };
    Menu::Content content{.heading = "Paused",
                          .paragraphs = {attempt_->game.level.hint},
                          .items = ways_out("Restart"),
                          .keys = all_key_help(),
                          .cancel = back};
    content.items.insert(content.items.begin(), {"Resume", back});
    show(Screen::paused, std::move(content));
}

void Flow::show_result() {
    const World& world = attempt_->game.world;
    const auto levels = [this] { show_levels(); };
    if (world.outcome == Outcome::lost) {
        show(Screen::ended, {.heading = "Out of lives",
                             .heading_colour = ink::alarm,
                             .items = ways_out("Try again"),
                             .cancel = levels});
        return;
    }
    int gold = 0;
    for (const Runner& runner : world.runners) {
        gold += runner.gold;
    }
    const int chests = world.arena.chest_count();
    Menu::Content content{
        .heading = "Level complete", .items = ways_out("Play it again"), .cancel = levels};
    content.paragraphs.push_back(fmt::format("Time {}    Gold {} of {}    Broken {}",
                                             clock_text(world.tick), gold, chests,
                                             world.destructions));
    if (world.tampered) {
        content.paragraphs.emplace_back("The console changed this run, so it earns no record.");
    } else if (chests > 0 && gold == chests) {
        content.paragraphs.emplace_back("You found all the gold!");
    }
    if (const std::size_t next = listed_index() + 1; next < levels_.size()) {
        const ListedLevel& level = levels_[next];
        if (level.sandbox) {
            content.paragraphs.emplace_back("That was the last vault. Well run!");
        }
        content.items.insert(content.items.begin(),
                             {"Next: " + level.title, [this, file = level.file] { start(file); }});
    }
    show(Screen::ended, std::move(content));
}

void Flow::show_faults(const std::vector<Diagnostic>& faults) {
    Menu::Content content{.heading = "This level cannot be played",
                          .heading_colour = ink::alarm,
                          .wide = true,
                          .items = ways_out("Read it again"),
                          .cancel = [this] { show_levels(); }};
    for (const Diagnostic& fault : faults) {
        content.paragraphs.push_back(to_string(fault));
    }
    show(Screen::faults, std::move(content));
}

} // namespace kladfall
