#include "run/library.hpp"

#include "base/text.hpp"
#include "run/pack_store.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

ListedLevel list_level(const fs::path& file, const std::string& key, const Catalog& installed,
                       const SharedPack& pack) {
    const std::optional<Scenario> read = Scenario::from_file(file, installed, pack).value;
    const Level level = read ? read->level : Level{};
    return {file,
            pack,
            read ? LevelIdentity::of(*read, key) : LevelIdentity{.key = key},
            on_one_line(level.title.empty() ? file.filename().string() : level.title),
            read ? edition_of(read->source.text) : "",
            level.chapter,
            level.par,
            level.mode == Mode::sandbox,
            !read,
            level.runners.size(),
            pack && pack->is_side_room(file)};
}

/// Without its number, as release 1.0 kept its progress.
std::string shipped_key(const fs::path& file) {
    const std::string stem = file.stem().string();
    const std::size_t dash = stem.find_first_not_of("0123456789");
    return dash != std::string::npos && stem[dash] == '-' ? stem.substr(dash + 1) : stem;
}

/// A level that names no chapter stays in that of the level before it.
void add_to_chapters(std::vector<LevelGroup>& chapters, ListedLevel level, LevelGroup first) {
    if (chapters.empty() || (!level.chapter.empty() && level.chapter != chapters.back().title)) {
        first.title = level.chapter.empty() ? first.title : level.chapter;
        chapters.push_back(std::move(first));
    }
    chapters.back().levels.push_back(std::move(level));
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return one == other || equivalent(one, other, ignored);
}

} // namespace

Library::Library(const Installation& installation, Folders folders)
    : installation_(&installation), folders_(std::move(folders)) {
    refresh();
}

void Library::refresh() {
    groups_.clear();
    packs_.clear();
    std::vector<fs::path> designers_packs;
    list_the_games_own();
    list_the_players_own(designers_packs);
    for (const fs::path& folder : installed_packs(folders_)) {
        list_pack(folder, true);
    }
    designers_packs.insert(designers_packs.end(), included_.begin(), included_.end());
    for (const fs::path& folder : designers_packs) {
        list_pack(folder, false);
    }
}

void Library::include_pack_of(const fs::path& level) {
    if (const std::optional<fs::path> folder = pack_folder_of(level);
        folder && !lists_pack(*folder)) {
        included_.push_back(*folder);
        list_pack(*folder, false);
    }
}

void Library::list_the_games_own() {
    const Installation& files = *installation_;
    const SharedPack pack = load_pack(files.levels, files.catalog).value.value_or(nullptr);
    // Levels that someone has put beside the game's come after them.
    std::vector<fs::path> order = pack ? pack->levels() : std::vector<fs::path>{};
    for (const fs::path& file : level_files(files.levels)) {
        if (std::ranges::count(order, file) == 0) {
            order.push_back(file);
        }
    }
    LevelGroup together{LevelGroup::Kind::two_players, "Two players"};
    LevelGroup sandbox{LevelGroup::Kind::sandbox, "Sandbox"};
    for (const fs::path& file : order) {
        ListedLevel level = list_level(file, shipped_key(file), files.catalog, pack);
        if (level.sandbox || level.players > 1) {
            (level.sandbox ? sandbox : together).levels.push_back(std::move(level));
        } else {
            add_to_chapters(groups_, std::move(level), {LevelGroup::Kind::chapter, "Levels"});
        }
    }
    for (LevelGroup* group : {&together, &sandbox}) {
        if (!group->levels.empty()) {
            groups_.push_back(std::move(*group));
        }
    }
}

void Library::list_the_players_own(std::vector<fs::path>& packs) {
    LevelGroup& own = groups_.emplace_back(LevelGroup{LevelGroup::Kind::own, "Your levels"});
    for (const fs::path& file : level_files(folders_.levels())) {
        const std::optional<fs::path> folder = pack_folder_of(file);
        const SharedPack pack =
            folder ? load_pack(*folder, installation_->catalog).value.value_or(nullptr) : nullptr;
        if (folder) {
            packs.push_back(*folder);
        }
        // A level that its pack does not list yet would else be nowhere to be found.
        if (!pack || std::ranges::count(pack->levels(), file) == 0) {
            const std::string key = ("own" / file.lexically_relative(folders_.levels())).string();
            own.levels.push_back(list_level(file, key, installation_->catalog, pack));
        }
    }
}

void Library::list_pack(const fs::path& folder, bool installed) {
    if (lists_pack(folder)) {
        return;
    }
    Parsed<SharedPack> read = load_pack(folder, installation_->catalog);
    const SharedPack pack = read.value.value_or(nullptr);
    packs_.push_back({folder, pack, std::move(read.diagnostics), installed});
    std::vector<LevelGroup> chapters;
    for (const fs::path& file : pack ? pack->levels() : std::vector<fs::path>{}) {
        const std::string key = fmt::format("pack/{}/{}", pack->manifest.name,
                                            file.lexically_relative(folder).generic_string());
        add_to_chapters(chapters, list_level(file, key, installation_->catalog, pack),
                        {LevelGroup::Kind::pack, pack->manifest.name, {}, pack});
    }
    groups_.insert(groups_.end(), chapters.begin(), chapters.end());
}

bool Library::lists_pack(const fs::path& folder) const {
    return is_same_file(folder, installation_->levels) ||
           std::ranges::any_of(
               packs_, [&](const ListedPack& one) { return is_same_file(one.folder, folder); });
}

const std::vector<ListedLevel>& Library::own_levels() const {
    return std::ranges::find(groups_, LevelGroup::Kind::own, &LevelGroup::kind)->levels;
}

std::vector<ListedLevel> Library::main_path() const {
    std::vector<ListedLevel> levels = campaign();
    std::erase_if(levels, [](const ListedLevel& level) { return level.side_room; });
    return levels;
}

std::vector<ListedLevel> Library::campaign() const {
    return levels_of(nullptr);
}

std::vector<ListedLevel> Library::levels_of(const SharedPack& pack) const {
    std::vector<ListedLevel> levels;
    for (const LevelGroup& group : groups_) {
        if (pack ? group.pack == pack : group.kind == LevelGroup::Kind::chapter) {
            levels.insert(levels.end(), group.levels.begin(), group.levels.end());
        }
    }
    return levels;
}

template <typename Test>
const ListedLevel* Library::find_if(Test test) const {
    for (const LevelGroup& group : groups_) {
        if (const auto found = std::ranges::find_if(group.levels, test);
            found != group.levels.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const ListedLevel* Library::find(const fs::path& file) const {
    return find_if([&](const ListedLevel& level) { return is_same_file(level.file, file); });
}

const ListedLevel* Library::find_play(const std::string& play) const {
    return find_if(
        [&](const ListedLevel& level) { return !level.faulty && level.identity.play == play; });
}

const ListedLevel* Library::find_key(const std::string& key) const {
    return find_if([&](const ListedLevel& level) { return level.identity.key == key; });
}

const ListedLevel* Library::after(const fs::path& file) const {
    const ListedLevel* present = find(file);
    for (auto group = groups_.begin(); group != groups_.end(); ++group) {
        for (const ListedLevel& level : group->levels) {
            if (&level != present) {
                continue;
            }
            if (present != &group->levels.back() && present[1].side_room == present->side_room) {
                return present + 1;
            }
            if (present->side_room) {
                return nullptr;
            }
            if (group->kind == LevelGroup::Kind::sandbox) {
                return group->levels.data();
            }
            return group + 1 != groups_.end() && group[1].kind == group->kind &&
                           group[1].pack == group->pack
                       ? group[1].levels.data()
                       : nullptr;
        }
    }
    return nullptr;
}

std::string Library::key_of(const fs::path& file) const {
    const ListedLevel* listed = find(file);
    std::error_code ignored;
    return listed != nullptr ? listed->identity.key : fs::weakly_canonical(file, ignored).string();
}

} // namespace kladfall
