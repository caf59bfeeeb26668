#include "profile/profile.hpp"

#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/salvage.hpp"
#include "profile/time_stamp.hpp"
#include <algorithm>
#include <ctime>
#include <fmt/format.h>
#include <utility>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

/// The first of `NAME`, `NAME-2`, `NAME-3` that is free, each with the ending.
fs::path free_name(const fs::path& stem, std::string_view ending) {
    std::error_code ignored;
    fs::path path = fmt::format("{}{}", stem.string(), ending);
    for (int count = 2; fs::exists(fs::symlink_status(path, ignored)); ++count) {
        path = fmt::format("{}-{}{}", stem.string(), count, ending);
    }
    return path;
}

/// The start of a best replay's name. It must give what release 1.0 gave.
std::string file_word(const std::string& key) {
    std::string word = lower_case(fs::path(key).stem().string()).substr(0, 40);
    std::ranges::replace_if(word, [](char letter) { return !is_plain_name({&letter, 1}); }, '-');
    return word;
}

} // namespace

template <typename Read>
std::optional<Diagnostic> Profile::load(const fs::path& path, Read read) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return std::nullopt;
    }
    const Parsed<std::string> bytes = read_file(path);
    const std::vector<Diagnostic> faults =
        bytes.value ? read(*bytes.value, path.string()) : bytes.diagnostics;
    if (faults.empty()) {
        return std::nullopt;
    }
    read(without_broken_lines(bytes.value.value_or("")), path.string());
    return faults[0];
}

bool Profile::replace(const fs::path& path, std::string_view text,
                      std::optional<Diagnostic> fault) {
    if (!fault) {
        return store(path, text);
    }
    // The damaged file stays in its place until the new one is whole, so a full disk loses nothing.
    const fs::path aside = free_name(path.string() + ".kept", "");
    std::error_code error;
    fs::create_hard_link(fs::canonical(path, error), aside, error);
    const bool stored = (!error || fs::copy_file(path, aside, error)) && store(path, text);
    if (!stored) {
        fs::remove(aside, error);
    }
    fault->message += stored ? fmt::format(". It is kept aside as {}", aside.filename().string())
                             : ". It is left as it is, and not saved to";
    warn(std::move(*fault));
    return stored;
}

Profile::Profile(Folders folders) : folders_(std::move(folders)) {
    const auto open = [&](const fs::path& path, auto& value, auto read, auto write) {
        if (const std::optional<Diagnostic> fault =
                load(path, [&](std::string_view bytes, std::string file) {
                    return read(bytes, std::move(file), value);
                })) {
            replace(path, write(value), fault);
        }
    };
    open(folders_.settings(), settings_, read_settings, settings_text);
    open(folders_.progress(), progress_, read_progress, progress_text);
    saved_settings_ = settings_;
}

void Profile::warn(Diagnostic message) {
    message.severity = Severity::warning;
    if (warned_.insert(message.message).second) {
        messages_.push_back(std::move(message));
    }
}

bool Profile::store(const fs::path& path, std::string_view text) {
    if (path.empty()) {
        warn({"kladfall", {}, "there is no home folder, so nothing is saved; set HOME"});
        return false;
    }
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    std::optional<Diagnostic> fault =
        error ? Diagnostic{path.string(), {}, fmt::format("cannot write it: {}", error.message())}
              : write_file_atomically(path, text);
    if (fault) {
        fault->message += ". You can play on, but it is not saved";
        warn(*fault);
    }
    return !fault;
}

void Profile::save_settings() {
    // Another copy of the game, or a text editor, may have changed the file since it was read.
    Settings merged = saved_settings_;
    const std::optional<Diagnostic> fault =
        load(folders_.settings(), [&](std::string_view bytes, std::string file) {
            return read_settings(bytes, std::move(file), merged);
        });
    copy_changes(saved_settings_, settings_, merged);
    if (replace(folders_.settings(), settings_text(merged), fault)) {
        saved_settings_ = settings_;
    }
}

LevelProgress Profile::progress_in(const std::string& play) const {
    const auto found = progress_.find(play);
    return found != progress_.end() ? found->second.progress : LevelProgress{};
}

const PlayRecord* Profile::earlier_record(const LevelIdentity& level) const {
    const auto rank = [](const PlayRecord& record) {
        return std::pair(std::ranges::count(record.progress.medals.each(), true),
                         -record.progress.best.value_or(INT32_MAX));
    };
    const PlayRecord* best = nullptr;
    for (const auto& [id, record] : progress_) {
        if (record.progress.medals.finished && record.level.is_version_of(level) &&
            (best == nullptr || rank(record) > rank(*best))) {
            best = &record;
        }
    }
    return best;
}

std::optional<Diagnostic> Profile::merge_stored_progress() {
    Progress merged;
    std::optional<Diagnostic> fault =
        load(folders_.progress(), [&](std::string_view bytes, std::string file) {
            return read_progress(bytes, std::move(file), merged);
        });
    for (const auto& [id, record] : progress_) {
        merged[id].improve(record);
    }
    progress_ = std::move(merged);
    return fault;
}

bool Profile::add_result(const LevelIdentity& level, const LevelProgress& earned,
                         std::string_view replay) {
    const std::optional<Diagnostic> fault = merge_stored_progress();
    const fs::path beaten = best_run_in(level.play);
    // Each time has a name of its own, so no replay is lost to a slower one, even with no record.
    const std::string name =
        fmt::format("{}-{}-{}.replay", file_word(level.key), level.play, earned.best.value_or(0));
    const bool best = progress_[level.play].improve({level, earned, name});
    const bool kept = best && store(best_run_in(level.play), replay);
    if (replace(folders_.progress(), progress_text(progress_), fault) && kept) {
        std::error_code ignored;
        fs::remove(beaten, ignored);
    }
    return best;
}

void Profile::carry_over(const CarryOver& convert) {
    bool changed = false;
    for (auto [id, old] : Progress(progress_)) {
        if (!old.level.play.empty()) {
            continue;
        }
        old.replay = fmt::format("{}-{}.replay", file_word(id), edition_of(id).substr(0, 8));
        for (const PlayRecord& record : convert(old)) {
            progress_.erase(id);
            progress_[record.level.play].improve(record);
            changed = true;
        }
    }
    if (changed) {
        store(folders_.progress(), progress_text(progress_));
    }
}

std::string Profile::run_name(const std::string& level) {
    constexpr std::size_t longest = 100;                   // bytes
    constexpr std::string_view forbidden = "\\/:*?\"<>| "; // by one file system or another
    const std::string stem = lower_case(fs::path(level).stem().string());
    std::string name;
    for (const std::string_view letter : characters(stem)) {
        const bool fit = letter.size() > 1 || (letter[0] > ' ' && letter[0] <= '~' &&
                                               forbidden.find(letter) == std::string_view::npos);
        if (name.size() < longest) {
            name += fit ? letter : "-";
        }
    }
    return name;
}

void Profile::add_run(const std::string& level, std::string_view replay) {
    const fs::path stem =
        Folders::in(folders_.recent_runs(), fmt::format("{}_{}", time_stamp(), run_name(level)));
    store(stem.empty() ? stem : free_name(stem, ".replay"), replay);
    const std::vector<fs::path> runs = replays_in(folders_.recent_runs());
    for (std::size_t i = recent_runs_kept; i < runs.size(); ++i) {
        std::error_code ignored;
        fs::remove(runs[i], ignored);
    }
}

fs::path Profile::best_run_in(const std::string& play) const {
    const auto found = progress_.find(play);
    return found == progress_.end() || found->second.replay.empty()
               ? fs::path()
               : Folders::in(folders_.best_runs(), found->second.replay);
}

std::vector<fs::path> Profile::replays_in(const fs::path& folder) {
    std::vector<fs::path> files = files_under(folder, {".replay"});
    std::ranges::sort(files, std::greater{}, [](const fs::path& file) {
        std::error_code ignored;
        return std::pair(fs::last_write_time(file, ignored), file);
    });
    return files;
}

std::vector<Diagnostic> Profile::take_messages() {
    return std::exchange(messages_, {});
}

} // namespace kladfall
