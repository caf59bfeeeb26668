#include "profile/profile.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/salvage.hpp"
#include <algorithm>
#include <ctime>
#include <fmt/chrono.h>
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

/// A level's key may hold anything, and a file's name may not.
std::string file_word(const std::string& key) {
    std::string word = lower_case(fs::path(key).stem().string()).substr(0, 40);
    std::ranges::replace_if(word, [](char letter) { return !is_plain_name({&letter, 1}); }, '-');
    return word;
}

} // namespace

template <typename Read>
bool Profile::load(const fs::path& path, Read read) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        return true;
    }
    const Parsed<std::string> bytes = read_file(path);
    const std::vector<Diagnostic> faults =
        bytes.value ? read(*bytes.value, path.string()) : bytes.diagnostics;
    if (faults.empty()) {
        return true;
    }
    read(without_broken_lines(bytes.value.value_or("")), path.string());
    const fs::path aside = free_name(path.string() + ".kept", "");
    fs::rename(path, aside, error);
    Diagnostic message = faults[0];
    message.message += error ? ". It is left as it is, and not saved to"
                             : fmt::format(". It is kept aside as {}", aside.filename().string());
    warn(std::move(message));
    return !error;
}

Profile::Profile(Folders folders) : folders_(std::move(folders)) {
    // What was good in a damaged file is written back at once, or it would go with that file.
    const auto open = [&](const fs::path& path, auto& value, auto read, auto write) {
        const std::size_t before = warned_.size();
        const bool free = load(path, [&](std::string_view bytes, std::string file) {
            return read(bytes, std::move(file), value);
        });
        if (free && warned_.size() > before) {
            store(path, write(value));
        }
    };
    open(folders_.settings(), settings_, read_settings, settings_text);
    open(folders_.progress(), progress_, read_progress, progress_text);
}

void Profile::warn(Diagnostic message) {
    message.severity = Severity::warning;
    if (warned_.insert(message.message).second) {
        messages_.push_back(std::move(message));
    }
}

void Profile::store(const fs::path& path, std::string_view text) {
    if (path.empty()) {
        warn({"kladfall", {}, "there is no home folder, so nothing is saved; set HOME"});
        return;
    }
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    std::optional<Diagnostic> fault =
        error ? Diagnostic{path.string(), {}, fmt::format("cannot write it: {}", error.message())}
              : write_file_atomically(path, text);
    if (fault) {
        fault->message += ". You can play on, but it is not saved";
        warn(std::move(*fault));
    }
}

void Profile::save_settings() {
    // The file may have been damaged, or written by a newer game, since it was read.
    const auto check = [](std::string_view bytes, std::string file) {
        Settings ignored;
        return read_settings(bytes, std::move(file), ignored);
    };
    if (load(folders_.settings(), check)) {
        store(folders_.settings(), settings_text(settings_));
    }
}

LevelProgress Profile::progress_in(const std::string& level) const {
    const auto found = progress_.find(level);
    return found != progress_.end() ? found->second : LevelProgress{};
}

bool Profile::add_result(const std::string& level, const LevelProgress& earned,
                         std::string_view replay) {
    // Another copy of the game may have added to the file meanwhile.
    Progress merged;
    const bool free = load(folders_.progress(), [&](std::string_view bytes, std::string file) {
        return read_progress(bytes, std::move(file), merged);
    });
    for (const auto& [key, result] : progress_) {
        merged[key].improve(result);
    }
    progress_ = std::move(merged);
    const bool best = progress_[level].improve(earned);
    if (free) {
        store(folders_.progress(), progress_text(progress_));
    }
    if (best && free) {
        store(best_run_in(level), replay);
    }
    return best;
}

void Profile::add_run(const std::string& level, std::string_view replay) {
    const fs::path stem = Folders::in(
        folders_.recent_runs(),
        fmt::format("{:%Y-%m-%d_%H%M%S}_{}", fmt::localtime(std::time(nullptr)), file_word(level)));
    store(stem.empty() ? stem : free_name(stem, ".replay"), replay);
    const std::vector<fs::path> runs = replays_in(folders_.recent_runs());
    for (std::size_t i = recent_runs_kept; i < runs.size(); ++i) {
        std::error_code ignored;
        fs::remove(runs[i], ignored);
    }
}

fs::path Profile::best_run_in(const std::string& level) const {
    return Folders::in(folders_.best_runs(), fmt::format("{}-{}.replay", file_word(level),
                                                         edition_of(level).substr(0, 8)));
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
