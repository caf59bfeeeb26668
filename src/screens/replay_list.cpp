#include "screens/menu_screen.hpp"
#include "screens/router.hpp"
#include "ui/hud.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// `name` is a `Profile::run_name`, with "-2" or the like if it was not the first in its second.
std::string title_for(const Library& library, std::string name) {
    for (const std::string& wanted : {name, name.substr(0, name.rfind('-'))}) {
        for (const LevelGroup& group : library.groups()) {
            for (const ListedLevel& level : group.levels) {
                const bool numbered =
                    name.find_first_not_of("-0123456789", wanted.size()) == std::string::npos;
                if (numbered && Profile::run_name(level.identity.key) == wanted) {
                    return level.title;
                }
            }
        }
    }
    std::ranges::replace(name, '-', ' ');
    return name.find_first_not_of(' ') != std::string::npos ? name : "Unnamed level";
}

/// By its name, which is DATE_TIME_LEVEL, so that a long list opens without reading a file.
MenuItem recent_item(const Library& library, const std::filesystem::path& file, Callback watch) {
    constexpr std::size_t stamp = std::string_view("2000-01-01_120000_").size();
    const std::string name = file.stem().string();
    if (name.size() <= stamp || name[stamp - 1] != '_') {
        return {name, std::move(watch), " "};
    }
    return {title_for(library, name.substr(stamp)), std::move(watch),
            fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2))};
}

} // namespace

void Router::open_replay(const std::filesystem::path& file) {
    const Parsed<Replay> replay = load_replay(file, library_.installation().catalog);
    ui_.warn(replay.diagnostics);
    if (replay.value) {
        watch_replay(*replay.value);
    }
}

void Router::open_replay_list() {
    const auto back = [this] { ui_.stack.pop(); };
    const auto watching = [this](const std::filesystem::path& file) {
        return [this, file] { open_replay(file); };
    };
    Menu::Content content{.heading = "Replays", .width = 620, .cancel = back};
    std::vector<MenuItem>& items = content.items;
    const auto add_best = [&](const std::string& play, const std::string& title) {
        const std::filesystem::path file = profile_.best_run_in(play);
        const std::optional<Tick> best = profile_.progress_in(play).best;
        if (std::error_code ignored; best && exists(file, ignored)) {
            items.push_back({title, watching(file), stopwatch_text(*best)});
        }
    };
    for (const LevelGroup& group : library_.groups()) {
        for (const ListedLevel& level : group.levels) {
            add_best(level.identity.play, level.title);
            if (const PlayRecord* earlier = profile_.earlier_record(level.identity)) {
                add_best(earlier->level.play, level.title + " (earlier version)");
            }
        }
    }
    if (!items.empty()) {
        items.insert(items.begin(), {"Best runs"});
    }
    const std::vector<std::filesystem::path> recent =
        Profile::replays_in(profile_.folders().recent_runs());
    if (!recent.empty()) {
        items.push_back({"Recent runs"});
    }
    for (const std::filesystem::path& file : recent) {
        items.push_back(recent_item(library_, file, watching(file)));
    }
    if (items.empty()) {
        content.paragraphs = {"Every run is recorded. Play a level, and it shows up here."};
    }
    items.push_back({"Back", back});
    open_menu(ui_, "Replays", [content] { return content; });
}

} // namespace kladfall
