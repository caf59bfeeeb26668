#include "run/library.hpp"

#include "game/scenario.hpp"
#include "profile/progress.hpp"
#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

std::vector<ListedLevel> list_folder(const fs::path& folder, const Catalog& catalog) {
    std::vector<fs::path> files = level_files(folder);
    // Without their endings, so that a name comes before the longer ones that start with it.
    std::ranges::sort(files, {}, [](fs::path file) { return file.replace_extension(); });
    std::vector<ListedLevel> levels;
    for (const fs::path& file : files) {
        const std::optional<Scenario> read = Scenario::from_file(file, catalog).value;
        const Level level = read ? read->level : Level{};
        levels.push_back({file,
                          {},
                          level.title.empty() ? file.filename().string() : level.title,
                          read ? edition_of(read->source.text) : "",
                          level.chapter,
                          level.par,
                          level.mode == Mode::sandbox,
                          !read,
                          level.runners.size()});
    }
    return levels;
}

/// Without its number, so that progress outlasts a change of order.
std::string shipped_key(const fs::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t dash = stem.find_first_not_of("0123456789");
    return dash != std::string::npos && stem[dash] == '-' ? stem.substr(dash + 1) : stem;
}

} // namespace

Library::Library(const Installation& installation, const Folders& folders)
    : installation_(&installation), folders_(folders) {
    LevelGroup together{LevelGroup::Kind::two_players, "Two players"};
    LevelGroup sandbox{LevelGroup::Kind::sandbox, "Sandbox"};
    for (ListedLevel& level : list_folder(installation.levels, installation.catalog)) {
        level.key = shipped_key(level.file);
        if (level.sandbox || level.players > 1) {
            (level.sandbox ? sandbox : together).levels.push_back(std::move(level));
            continue;
        }
        if (groups_.empty() || (!level.chapter.empty() && level.chapter != groups_.back().title)) {
            groups_.push_back(
                {LevelGroup::Kind::chapter, level.chapter.empty() ? "Levels" : level.chapter});
        }
        groups_.back().levels.push_back(std::move(level));
    }
    for (LevelGroup* group : {&together, &sandbox}) {
        if (!group->levels.empty()) {
            groups_.push_back(std::move(*group));
        }
    }
    groups_.push_back({LevelGroup::Kind::own, "Your levels",
                       list_folder(folders.levels(), installation.catalog)});
    for (ListedLevel& level : groups_.back().levels) {
        level.key = ("own" / level.file.lexically_relative(folders.levels())).string();
    }
}

std::vector<ListedLevel> Library::campaign() const {
    std::vector<ListedLevel> levels;
    for (const LevelGroup& group : groups_) {
        if (group.kind == LevelGroup::Kind::chapter) {
            levels.insert(levels.end(), group.levels.begin(), group.levels.end());
        }
    }
    return levels;
}

const ListedLevel* Library::find(const fs::path& file) const {
    for (const LevelGroup& group : groups_) {
        for (const ListedLevel& level : group.levels) {
            if (std::error_code ignored;
                level.file == file || fs::equivalent(level.file, file, ignored)) {
                return &level;
            }
        }
    }
    return nullptr;
}

const ListedLevel* Library::find_edition(const std::string& edition) const {
    for (const LevelGroup& group : groups_) {
        if (const auto found = std::ranges::find(group.levels, edition, &ListedLevel::edition);
            found != group.levels.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const ListedLevel* Library::after(const fs::path& file) const {
    const ListedLevel* present = find(file);
    for (auto group = groups_.begin(); group != groups_.end(); ++group) {
        for (const ListedLevel& level : group->levels) {
            if (&level != present) {
                continue;
            }
            if (present != &group->levels.back()) {
                return present + 1;
            }
            if (group->kind == LevelGroup::Kind::sandbox) {
                return group->levels.data();
            }
            return group + 1 != groups_.end() && group[1].kind == group->kind
                       ? group[1].levels.data()
                       : nullptr;
        }
    }
    return nullptr;
}

std::string Library::key_of(const fs::path& file) const {
    const ListedLevel* listed = find(file);
    std::error_code ignored;
    return listed != nullptr ? listed->key : fs::weakly_canonical(file, ignored).string();
}

} // namespace kladfall
