#include "base/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const fs::path& path, std::string_view bytes,
                              const WriteObserver& reached) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file) {
        return last_error();
    }
    reached(WriteStep::opened);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        return last_error();
    }
    reached(WriteStep::written);
    if (fsync(fileno(file.get())) != 0 && errno != EINVAL) {
        return last_error();
    }
    reached(WriteStep::synced);
    return {};
}

std::error_code replace(const fs::path& path, std::string_view bytes,
                        const WriteObserver& reached) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return write_through(path, bytes, reached); // a pipe or a device must not be renamed over
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
    std::error_code error = write_through(draft, bytes, reached);
    if (!error) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, error);
        reached(WriteStep::renamed);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

Parsed<std::string> read_file(const fs::path& path, std::size_t limit) {
    Report report(path.string());
    std::string bytes;
    const File file(std::fopen(path.c_str(), "rb"));
    std::array<char, 1U << 14U> chunk{};
    for (bool more = file != nullptr; more && bytes.size() <= limit;) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        bytes.append(chunk.data(), count);
        more = count == chunk.size();
    }
    if (!file || std::ferror(file.get()) != 0) {
        report.error({}, fmt::format("cannot read it: {}", last_error().message()));
    } else if (bytes.size() > limit) {
        report.error({1},
                     fmt::format("the file is larger than the limit of {} MiB; make it smaller",
                                 limit >> 20U));
    }
    return report.finish(std::move(bytes));
}

Parsed<std::string> read_text_file(const fs::path& path) {
    return parse_file(path, [](std::string_view bytes, std::string file) {
        Report report(std::move(file));
        std::string text = decode_text(bytes, report).value_or("");
        return report.finish(std::move(text));
    });
}

std::vector<fs::path> files_under(const fs::path& folder,
                                  std::initializer_list<std::string_view> endings) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (std::ranges::count(endings, lower_case(entry->path().extension().string())) > 0 &&
            !entry->is_directory(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<Diagnostic> write_file_atomically(const fs::path& path, std::string_view bytes,
                                                const WriteObserver& reached) {
    if (const std::error_code error = replace(path, bytes, reached)) {
        return Diagnostic{path.string(), {}, fmt::format("cannot write it: {}", error.message())};
    }
    return std::nullopt;
}

} // namespace kladfall
