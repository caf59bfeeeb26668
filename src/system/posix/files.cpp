#include "system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <optional>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".kladfall-";

std::error_code error_if(bool failed) {
    return failed ? std::error_code(errno, std::generic_category()) : std::error_code();
}

struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor(Descriptor&&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor() {
        if (number >= 0) {
            close(number);
        }
    }

    int number;
};

/// The number that `name` holds between these two, and nothing else.
std::optional<int> number_between(std::string_view name, std::string_view before,
                                  std::string_view after) {
    int number = 0;
    if (!name.starts_with(before)) {
        return std::nullopt;
    }
    const auto read =
        std::from_chars(name.data() + before.size(), name.data() + name.size(), number);
    return read.ec == std::errc{} && name.substr(read.ptr - name.data()) == after
               ? std::optional(number)
               : std::nullopt;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

std::optional<int> descriptor_named(const fs::path& path) {
    std::error_code ignored;
    return fs::equivalent(folder_of(path), "/dev/fd", ignored)
               ? number_between(path.filename().string(), "", "")
               : std::nullopt;
}

/// Where a chain of links ends, even if nothing is there yet.
fs::path end_of_links(fs::path path, std::error_code& error) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; !error && fs::is_symlink(path, ignored) && !descriptor_named(path);
         ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        error = links < most_links ? error
                                   : std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

std::error_code write_all(int descriptor, std::string_view bytes) {
    while (descriptor >= 0 && !bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return error_if(true);
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return error_if(descriptor < 0);
}

/// Those of processes that died in mid-write. Release 1.0 named a draft after its target.
void remove_stale_drafts(const fs::path& target) {
    std::error_code error;
    for (fs::directory_iterator entry(folder_of(target), error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        const int writer =
            number_between(name, draft_prefix, ".tmp")
                .value_or(
                    number_between(name, target.filename().string() + ".", ".tmp").value_or(0));
        if (writer > 0 && (writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH))) {
            unlink(entry->path().c_str());
        }
    }
}

std::error_code write_draft(const fs::path& draft, std::string_view bytes, const fs::path& model,
                            const WriteOptions& options) {
    struct stat old{};
    const bool has_model = stat(model.c_str(), &old) == 0;
    const Descriptor file(
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666));
    if (file.number < 0) {
        return error_if(true);
    }
    if (has_model) { // where the file system and the user's rights allow it
        [[maybe_unused]] const int owned = fchown(file.number, old.st_uid, old.st_gid);
        fchmod(file.number, (old.st_mode & 0777U) | (options.copy_of.empty() ? 0 : S_IWUSR));
    }
    options.reached(WriteStep::opened);
    if (const std::error_code error = write_all(file.number, bytes)) {
        return error;
    }
    options.reached(WriteStep::written);
    return error_if(fsync(file.number) != 0 && errno != EINVAL);
}

} // namespace

File open_to_read(const fs::path& path) {
    return File(std::fopen(path.c_str(), "rb"));
}

std::error_code replace_file(const fs::path& path, std::string_view bytes,
                             const WriteOptions& options) {
    std::error_code error;
    const fs::path target = end_of_links(path, error);
    if (error) {
        return error;
    }
    if (const std::optional<int> descriptor = descriptor_named(target)) {
        return std::fflush(nullptr) != 0 ? error_if(true) : write_all(*descriptor, bytes);
    }
    if (std::error_code ignored;
        fs::exists(target, ignored) && !fs::is_regular_file(target, ignored)) {
        return write_all(Descriptor(open(target.c_str(), O_WRONLY | O_CLOEXEC)).number, bytes);
    }
    remove_stale_drafts(target);
    const fs::path draft = folder_of(target) / fmt::format("{}{}.tmp", draft_prefix, getpid());
    error = write_draft(draft, bytes, options.copy_of.empty() ? target : options.copy_of, options);
    if (!error) {
        options.reached(WriteStep::synced);
        fs::rename(draft, target, error);
    }
    if (error) {
        unlink(draft.c_str());
        return error;
    }
    options.reached(WriteStep::renamed);
    // The new name is safe from a power cut only once its folder is synced.
    const Descriptor folder(open(folder_of(target).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return error_if(folder.number >= 0 && fsync(folder.number) != 0 && errno != EINVAL);
}

bool is_read_only(const fs::path& path) {
    struct stat file{};
    return stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
           ((file.st_mode & 0222U) == 0 || (access(path.c_str(), W_OK) != 0 && errno == EACCES));
}

} // namespace kladfall
