#include "screens/menu_screen.hpp"
#include "screens/routes.hpp"
#include "ui/hud.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

MenuItem replay_item(Shell& shell, const std::filesystem::path& file, std::string label,
                     std::string value) {
    const auto watch = [&shell, file] {
        Parsed<Replay> replay =
            load_replay(file, shell.installation->catalog, shell.installation->assets);
        shell.warn(replay.diagnostics);
        if (replay.value) {
            watch_replay(shell, std::move(*replay.value));
        }
    };
    return {std::move(label), watch, std::move(value)};
}

std::string title_for(const Library& library, std::string key) {
    for (const LevelGroup& group : library.groups()) {
        const auto level = std::ranges::find(group.levels, key, &ListedLevel::key);
        if (level != group.levels.end()) {
            return level->title;
        }
    }
    std::ranges::replace(key, '-', ' ');
    return key;
}

/// By its name, which is DATE_TIME_LEVEL, so that a long list opens without reading a file.
MenuItem recent_item(Shell& shell, const std::filesystem::path& file) {
    constexpr std::size_t stamp = std::string_view("2000-01-01_120000_").size();
    const std::string name = file.stem().string();
    if (name.size() <= stamp || name[stamp - 1] != '_') {
        return replay_item(shell, file, name, " ");
    }
    return replay_item(
        shell, file, title_for(shell.library, name.substr(stamp)),
        fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2)));
}

} // namespace

void open_replay_list(Shell& shell) {
    const auto back = [&shell] { shell.pop(); };
    Menu::Content content{.heading = "Replays", .width = 620, .cancel = back};
    std::vector<MenuItem>& items = content.items;
    for (const LevelGroup& group : shell.library.groups()) {
        for (const ListedLevel& level : group.levels) {
            const std::filesystem::path file = shell.profile.best_run_in(level.key);
            const std::optional<Tick> best = shell.profile.progress_in(level.key).best;
            if (std::error_code ignored; best && exists(file, ignored)) {
                items.push_back(replay_item(shell, file, level.title, stopwatch_text(*best)));
            }
        }
    }
    if (!items.empty()) {
        items.insert(items.begin(), {"Best runs"});
    }
    const std::vector<std::filesystem::path> recent =
        Profile::replays_in(shell.profile.folders().recent_runs());
    if (!recent.empty()) {
        items.push_back({"Recent runs"});
    }
    for (const std::filesystem::path& file : recent) {
        items.push_back(recent_item(shell, file));
    }
    if (items.empty()) {
        content.paragraphs = {"Every run is recorded. Play a level, and it shows up here."};
    }
    items.push_back({"Back", back});
    open_menu(shell, "Replays", [content] { return content; });
}

} // namespace kladfall
