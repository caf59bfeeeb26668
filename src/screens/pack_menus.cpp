#include "archive/zip.hpp"
#include "base/text.hpp"
#include "run/pack_store.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/router.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

std::string name_of_pack(const ListedPack& listed) {
    return listed.pack ? listed.pack->manifest.name
                       : on_one_line(listed.folder.filename().string());
}

/// Its zips, and then its folders.
std::vector<fs::path> zips_and_folders_in(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with('.') &&
            (entry.is_directory(ignored) || is_zip_name(entry.path()))) {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found, {}, [](const fs::path& one) {
        return std::pair(!is_zip_name(one), lower_case(one.string()));
    });
    return found;
}

fs::path downloads_folder() {
    std::error_code ignored;
    fs::path usual = Folders::in(home_folder(), "Downloads");
    if (is_directory(usual, ignored)) {
        return usual;
    }
    return home_folder().empty() ? fs::current_path(ignored) : home_folder();
}

} // namespace

bool Router::is_pack_or_replay(const fs::path& file) {
    return is_pack_path(file) || lower_case(file.extension().string()) == ".replay";
}

void Router::open_file(const fs::path& file) {
    if (!is_pack_or_replay(file)) {
        play_level({file});
    } else {
        is_pack_path(file) ? install(file) : open_replay(file);
    }
}

void Router::install(const fs::path& pack) {
    const Parsed<InstalledPack> done =
        install_pack(pack, library_.installation().catalog, library_.folders());
    print(done.diagnostics);
    if (!done.value) {
        const auto back = [this] { ui_.stack.pop(); };
        Menu::Content content{.heading = "This pack cannot be installed",
                              .heading_colour = ink::alarm,
                              .from_left = true,
                              .width = 1000,
                              .items = {{"Back", back}},
                              .cancel = back};
        for (const Diagnostic& fault : done.diagnostics) {
            content.paragraphs.push_back(on_one_line(to_string(fault)));
        }
        open_menu(ui_, "Not installed", [content] { return content; });
        return;
    }
    go_to_title();
    library_.refresh();
    for (const ListedPack& listed : std::vector(library_.packs())) {
        if (listed.pack && listed.folder == done.value->folder) {
            open_level_select(LevelGroup::Kind::pack, listed.pack->levels().at(0));
        }
    }
    ui_.notices.announce(describe(*done.value));
}

void Router::browse_for_pack(const fs::path& folder) {
    const auto back = [this] { ui_.stack.pop(); };
    const auto entering = [this](const fs::path& next) -> Callback {
        if (is_pack_path(next)) {
            return [this, next] { install(next); };
        }
        return [this, next] {
            ui_.stack.pop();
            browse_for_pack(next);
        };
    };
    Menu::Content content{.heading = "Install a pack",
                          .paragraphs = {on_one_line(folder.string())},
                          .width = 720,
                          .cancel = back};
    for (const fs::path& one : zips_and_folders_in(folder)) {

        content.items.push_back({on_one_line(one.filename().string()), entering(one),
                                 is_pack_path(one) ? "install" : "folder"});
    }
    if (folder.has_relative_path()) {
        content.items.push_back({"Up one folder", entering(folder.parent_path()), " "});
    }
    content.items.push_back({"Back", back, " "});
    open_menu(ui_, "Install a pack", [content] { return content; });
}

void Router::open_pack(const ListedPack& listed) {
    const auto back = [this] { ui_.stack.pop(); };
    const auto remove = [this, folder = listed.folder] {
        if (const std::optional<Diagnostic> fault = remove_pack(folder)) {
            ui_.warn({&*fault, 1});
        }
        go_to_title();
        open_pack_list();
    };
    Menu::Content question{.heading = "Remove it?",
                           .paragraphs = {"Its files are deleted. Your medals and times are "
                                          "kept, for the day that you install it again."},
                           .width = 560,
                           .items = {{"Keep it", back}, {"Remove it", remove}},
                           .cancel = back};

    Menu::Content content{.heading = name_of_pack(listed), .width = 720, .cancel = back};
    if (const std::vector<ListedLevel> levels =
            listed.pack ? library_.levels_of(listed.pack) : std::vector<ListedLevel>{};
        !levels.empty()) {
        const Manifest& manifest = listed.pack->manifest;
        const auto [won, all] = medal_count(levels, profile_);
        content.paragraphs = {manifest.author.empty() ? "" : "By " + manifest.author,
                              manifest.description,
                              fmt::format("{} level{}, {} of {} medals", levels.size(),
                                          levels.size() == 1 ? "" : "s", won, all)};
        std::erase(content.paragraphs, "");
        content.items = {{"Choose a level", [this, first = levels[0].file] {
                              open_level_select(LevelGroup::Kind::pack, first);
                          }}};
    } else {
        content.paragraphs = {listed.diagnostics.empty()
                                  ? "It has no level."
                                  : on_one_line(to_string(listed.diagnostics[0]))};
    }
    if (listed.installed) {
        content.items.push_back({"Remove this pack", [this, question] {
                                     open_menu(ui_, "Remove it?", [question] { return question; });
                                 }});
    } else {
        content.paragraphs.push_back(on_one_line("It lies in " + listed.folder.string()));
    }
    content.items.push_back({"Back", back});
    open_menu(ui_, name_of_pack(listed) + " (pack)", [content] { return content; });
}

void Router::open_pack_list() {
    library_.refresh();
    open_menu(ui_, "Packs", [this] {
        const auto back = [this] { ui_.stack.pop(); };
        Menu::Content content{.heading = "Packs",
                              .paragraphs = {"A pack is a zip of levels. To install one, drop it "
                                             "on this window, or find it from here."},
                              .width = 720,
                              .cancel = back};
        for (const ListedPack& listed : library_.packs()) {
            content.items.push_back(
                {name_of_pack(listed), [this, listed] { open_pack(listed); },
                 listed.pack ? shortened(listed.pack->manifest.author, 24) + " " : "has faults"});
        }
        content.items.push_back(
            {"Install a pack…", [this] { browse_for_pack(downloads_folder()); }});
        content.items.push_back({"Back", back});
        return content;
    });
}

} // namespace kladfall
