// The session's ticking, saving and leaving. Its pictures and packs are in session_files.cpp.

#include "editor/session.hpp"

#include "base/atomic_write.hpp"
#include "base/text.hpp"
#include "editor/level_files.hpp"
#include "tiled/tiled.hpp"
#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

EditorSession::EditorSession(Library& levels, Document opened, bool unnamed)
    : library(levels), document(std::move(opened)), catalog(read_pack_data()),
      tools(document, catalog), preview(document, catalog), unnamed_(unnamed) {
    const std::optional<Autosave::Work> kept = autosave().read();
    question = kept && kept->draft != document.draft() ? Question::recover : Question::none;
}

Catalog EditorSession::read_pack_data() {
    const Catalog& installed = library.installation().catalog;
    Parsed<SharedPack> read = pack_of(document.file(), installed);
    pack = read.value.value_or(nullptr);
    pack_faults = std::move(read.diagnostics);
    return catalog_of(pack, installed);
}

void EditorSession::read_data() {
    preview.forget();
    catalog = read_pack_data();
}

void EditorSession::recover() {
    if (std::optional<Autosave::Work> kept = autosave().read()) {
        document.resume(std::move(kept->draft), std::move(kept->basis));
    }
    question = document.changed_outside() ? Question::changed_outside : Question::none;
}

bool EditorSession::report(const std::vector<Diagnostic>& faults) {
    const auto error = std::ranges::find(faults, Severity::error, &Diagnostic::severity);
    status = error == faults.end() ? "" : to_string(*error);
    return error == faults.end();
}

void EditorSession::follow_file() {
    if (!document.unsaved() && document.changed_outside()) {
        tools.cancel();
        if (report(document.read_again())) {
            status = "Read again, as it changed outside";
        }
    }
}

void EditorSession::keep_autosave() {
    if (!document.unsaved()) {
        autosave().drop();
    } else if (const std::optional<Diagnostic> fault = autosave().write(document)) {
        status = "No autosave: " + fault->message;
    }
}

void EditorSession::tick() {
    constexpr int half_second = ticks_per_second / 2;
    const int quiet_before = preview.quiet_ticks();
    if (std::string news = preview.tick(tools.busy()); !news.empty()) {
        status = std::move(news);
    } else if (preview.quiet_ticks() <= std::min(quiet_before, 1) && document.unsaved() &&
               question == Question::none && !tools.floating()) {
        status.clear(); // it was about the level before this change
    }
    if (tools.busy()) {
        return;
    }
    if (preview.quiet_ticks() == half_second && question != Question::recover) {
        keep_autosave();
    }
    if (preview.quiet_ticks() % half_second == 0) {
        follow_file();
    }
}

bool EditorSession::write_to(const fs::path& file) {
    const bool is_new = file != document.file() || !document.has_file();
    const Autosave old = autosave();
    if (const std::optional<Diagnostic> fault = document.save_as(file)) {
        return report({*fault});
    }
    old.drop();
    unnamed_ = false;
    status = is_new ? "Saved as " + file.string() : "Saved";
    if (is_new) {
        read_data();
    }
    if (std::optional<PackWork> work =
            is_new && pack ? std::optional(PackWork(*pack)) : std::nullopt;
        work && work->list(file)) {
        if (const std::optional<Diagnostic> fault = work->save()) {
            status = "Saved, but not listed in its pack: " + fault->message;
        }
        read_data();
    }
    return true;
}

bool EditorSession::save(bool over_theirs) {
    tools.settle();
    const bool titled = document.draft().top.get<std::string>("title") != Document::first_title;
    const bool takes_a_name = unnamed_ && (titled || document.changed_outside());
    if (!takes_a_name && !over_theirs && document.changed_outside()) {
        question = Question::changed_outside;
        return false;
    }
    const bool saved =
        takes_a_name ? save_into(document.file().parent_path()) : write_to(document.file());
    exit = saved ? requested_exit_ : std::nullopt;
    stay();
    return saved;
}

fs::path EditorSession::work_folder() const {
    return lies_inside(document.file(), library.installation().levels)
               ? library.folders().levels()
               : document.file().parent_path();
}

void EditorSession::ask(Question which) {
    if (question != Question::recover) {
        tools.settle();
        stay();
        question = which;
        entered = false;
        status.clear();
    }
}

void EditorSession::ask_for_name() {
    ask(Question::save_as);
    typed_name = file_from_title(document.draft(), work_folder()).stem().string();
}

fs::path EditorSession::typed_file() const {
    const bool from_home =
        (typed_name == "~" || typed_name.starts_with("~/")) && !home_folder().empty();
    fs::path file =
        from_home ? fs::path(home_folder().string() + "/" + typed_name.substr(1)).lexically_normal()
                  : work_folder() / typed_name;
    const bool has_ending =
        lower_case(file.extension().string()) == ".toml" || format_of(file) != LevelFormat::toml;
    return file.has_filename() && !has_ending ? file += ".toml" : file;
}

bool EditorSession::save_as(const fs::path& file) {
    std::error_code ignored;
    if (exists(file, ignored) || lower_case(file.extension().string()) != ".toml") {
        status = "Give a name that ends in .toml, and that no file has yet";
        return false;
    }
    tools.settle();
    document.commit();
    create_directories(file.parent_path(), ignored);
    if (!report(copy_companions(document.change(), document.file(), file)) || !write_to(file)) {
        document.revert();
        return false;
    }
    document.commit();
    question = Question::none;
    return true;
}

bool EditorSession::save_into(const fs::path& folder) {
    return save_as(file_from_title(document.draft(), folder));
}

void EditorSession::request_exit(Exit where) {
    tools.settle();
    question = document.unsaved() ? Question::unsaved : question;
    (document.unsaved() ? requested_exit_ : exit) = std::move(where);
}

void EditorSession::discard_and_leave() {
    autosave().drop();
    exit = requested_exit_;
    stay();
}

std::optional<Scenario> EditorSession::scenario(std::optional<Cell> start) const {
    std::optional<Scenario> level = Scenario::from_text({document.file().string(), document.text()},
                                                        library.installation().catalog, pack)
                                        .value;
    if (level && start && level->level.tiles.contains(*start) &&
        !starts_solid(level->level.tiles[*start]) && !level->level.runners.empty()) {
        level->level.runners[0] = *start;
    }
    return level;
}

void EditorSession::solve() {
    tools.settle();
    status = preview.toggle_solver() ? "Stopped" : "Mend the faults first";
}

void EditorSession::keep_solution() {
    // A level without a name gets one first, so that its solution lies beside it.
    if (unnamed_ && !save()) {
        return;
    }
    const fs::path file = solution_of(document.file());
    std::error_code ignored;
    create_directories(file.parent_path(), ignored);
    const std::optional<Diagnostic> fault = write_file_atomically(file, preview.winner());
    status = fault ? to_string(*fault) : "Stored as " + file.filename().string();
    if (!fault) {
        preview.drop_winner();
    }
}

} // namespace kladfall
